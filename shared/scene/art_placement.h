#pragma once

#include "shared/document/document.h"
#include "shared/scene/view.h"

#include <glm/glm.hpp>

#include <optional>

namespace gantry {

/// Where a layer's cells lie in the level, as one View shows them. Drawing and painting both ask
/// here, so the cell under the cursor is the one that is painted. It holds for terrain too, whose
/// layout is the default one.
class ArtPlacement {
public:
    ArtPlacement(const Layer& layer, const View& view);

    /// The depth at which the tiles lie: that of the front of terrain with the same layer depth.
    float plane() const { return plane_; }
    glm::dvec2 cellSize() const { return cellSize_; }

    /// From cells, which may be fractions, to the level. Cell (x, y) covers x to x+1 and y to y+1.
    glm::dvec2 toLevel(glm::dvec2 cells) const { return corner_ + cells * cellSize_; }
    /// The cell that holds a point of the plane, or the nearest one within `artReach`.
    GridPoint cellAt(glm::dvec2 point) const;
    /// The cell that is drawn at a pixel of the view.
    GridPoint cellUnder(glm::vec2 pixel) const;

    Area areaOf(GridPoint cell) const { return areaOf(cell, cell); }
    /// From `low` to `high`, both included.
    Area areaOf(GridPoint low, GridPoint high) const;
    /// Around every cell that has a tile.
    std::optional<Area> areaOf(const ArtGrid& cells) const;

private:
    View view_;
    float plane_;
    glm::dvec2 cellSize_;
    glm::dvec2 corner_; ///< Of cell (0, 0), with parallax.
};

} // namespace gantry
