#include "editor/tools/palette_layout.h"

#include <algorithm>

namespace gantry {
namespace {

constexpr int bandGap = 10;

} // namespace

PaletteLayout::PaletteLayout(GridPoint sheet, glm::ivec2 tile, glm::ivec2 room)
    : sheet_{std::max(sheet.x, 1), std::max(sheet.y, 1)}, tile_(glm::max(tile, 1)) {
    const int mostBands = std::max((room.x + bandGap) / bandStride(), 1);
    const int fewestRows = (sheet_.y + mostBands - 1) / mostBands;
    rowsInBand_ = std::clamp(room.y / tile_.y, fewestRows, sheet_.y);
}

int PaletteLayout::bandStride() const {
    return sheet_.x * tile_.x + bandGap;
}

glm::ivec2 PaletteLayout::size() const {
    return {bands() * bandStride() - bandGap, rowsInBand_ * tile_.y};
}

glm::ivec2 PaletteLayout::pixelOf(GridPoint slot) const {
    return {slot.y / rowsInBand_ * bandStride() + slot.x * tile_.x, slot.y % rowsInBand_ * tile_.y};
}

GridPoint PaletteLayout::slotAt(glm::ivec2 pixel) const {
    const int band = std::clamp((pixel.x + bandGap / 2) / bandStride(), 0, bands() - 1);
    const int row = std::clamp(pixel.y / tile_.y, 0, rowsInBand_ - 1);
    return {std::clamp((pixel.x - band * bandStride()) / tile_.x, 0, sheet_.x - 1),
            std::min(band * rowsInBand_ + row, sheet_.y - 1)};
}

} // namespace gantry
