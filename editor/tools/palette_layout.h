#pragma once

#include "shared/core/terrain.h"

#include <glm/glm.hpp>

namespace gantry {

/// Where a palette draws the tiles of a sheet. The panel is short and wide, so the sheet is cut
/// across into bands that stand side by side. Within a band, tiles keep their neighbours.
///
/// A slot is a tile's column and row in the sheet. Slots and pixels both count from the top left.
class PaletteLayout {
public:
    /// `sheet` counts tiles. `tile` and `room` are in pixels.
    PaletteLayout(GridPoint sheet, glm::ivec2 tile, glm::ivec2 room);

    glm::ivec2 tile() const { return tile_; }
    glm::ivec2 size() const;
    /// Of the slot's top left.
    glm::ivec2 pixelOf(GridPoint slot) const;
    /// The nearest, where there is none at the pixel.
    GridPoint slotAt(glm::ivec2 pixel) const;
    int rowsInBand() const { return rowsInBand_; }
    int bands() const { return (sheet_.y + rowsInBand_ - 1) / rowsInBand_; }

private:
    int bandStride() const;

    GridPoint sheet_;
    glm::ivec2 tile_;
    int rowsInBand_ = 1;
};

} // namespace gantry
