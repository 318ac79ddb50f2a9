#include "shared/scene/art_placement.h"

#include "shared/document/art_limits.h"

#include <array>
#include <limits>

namespace gantry {
namespace {

glm::dvec2 toVector(const std::array<double, 2>& pair) {
    return {pair[0], pair[1]};
}

} // namespace

ArtPlacement::ArtPlacement(const Layer& layer, const View& view)
    : view_(view), plane_(static_cast<float>(layer.depth) + cellFront),
      cellSize_(toVector(layer.art.cellSize)),
      corner_(toVector(layer.art.offset) +
              (1.0 - toVector(layer.art.parallax)) * glm::dvec2(view.centre)) {}

GridPoint ArtPlacement::cellAt(glm::dvec2 point) const {
    const glm::ivec2 cell =
        glm::clamp<2, double>(glm::floor((point - corner_) / cellSize_), -artReach, artReach - 1);
    return {cell.x, cell.y};
}

GridPoint ArtPlacement::cellUnder(glm::vec2 pixel) const {
    return cellAt(view_.toPlane(pixel, plane_));
}

Area ArtPlacement::areaOf(GridPoint low, GridPoint high) const {
    return {toLevel({low.x, low.y}), toLevel({high.x + 1, high.y + 1})};
}

std::optional<Area> ArtPlacement::areaOf(const ArtGrid& cells) const {
    if (cells.chunks().empty()) {
        return std::nullopt;
    }
    glm::ivec2 low(std::numeric_limits<int>::max());
    glm::ivec2 high(std::numeric_limits<int>::min());
    for (const auto& [place, chunk] : cells.chunks()) {
        for (int index = 0; index < Chunk::side * Chunk::side; ++index) {
            const glm::ivec2 cell = glm::ivec2(place.x, place.y) * Chunk::side +
                                    glm::ivec2(index % Chunk::side, index / Chunk::side);
            if (chunk->planes.front()[static_cast<std::size_t>(index)]) {
                low = glm::min(low, cell);
                high = glm::max(high, cell);
            }
        }
    }
    return areaOf({low.x, low.y}, {high.x, high.y});
}

} // namespace gantry
