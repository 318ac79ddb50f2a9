#pragma once

#include "editor/import/map/map_geometry.h"

#include <cmath>

namespace gantry {

/// How far from a grid line an edge still counts as on it, in cells.
constexpr double gridSlack = 0.1;

inline int cellOf(double units) {
    return static_cast<int>(std::floor(units));
}

/// Whether the points are the corners of an upright rectangle.
bool isBox(std::span<const glm::dvec2> points);

/// Paints shapes, given in a level's units, as the terrain cells that come nearest to them. After
/// a failure it paints nothing.
class CellPainter {
public:
    /// A tile's own shapes refine what its layer made of it, while free shapes add up.
    enum class Slopes : std::uint8_t { CutSolid, SpareSolid };

    /// An upright line becomes a wall on its far side from `middle`.
    CellPainter(Terrain& cells, double middle) : cells_(cells), middle_(middle) {}

    void box(const MapArea& area, Cell cell);
    /// With Solid, sloping edges become slopes. A line is the surface of what lies below it.
    void shape(std::span<const glm::dvec2> points, bool isLine, Cell cell, Slopes slopes);

    const std::optional<Problem>& failure() const { return failure_; }

private:
    bool admits(const MapArea& area, std::size_t sides);
    void set(GridPoint place, Cell cell, Slopes slopes);
    /// Gives whether it covered any cell.
    bool polygon(std::span<const glm::dvec2> points, Cell cell, Slopes slopes);
    void line(glm::dvec2 from, glm::dvec2 to, Cell cell, Slopes slopes);

    Terrain& cells_;
    double middle_;
    double work_ = 0;
    std::optional<Problem> failure_;
};

} // namespace gantry
