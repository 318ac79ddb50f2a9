#include "editor/tools/paint_grid.h"

#include "shared/scene/art_placement.h"

#include <fmt/format.h>

namespace gantry {

Layer paintedLayer(const OpenLevel& level) {
    const Layer* active = level.activeLayer();
    return active ? *active : Layer{};
}

GridPoint layerCellAt(const ToolContext& context, const Pointer& pointer) {
    return ArtPlacement(paintedLayer(context.level), context.view).cellUnder(pointer.pixel);
}

GridPoint straightened(GridPoint span) {
    return std::abs(span.x) >= std::abs(span.y) ? GridPoint{span.x, 0} : GridPoint{0, span.y};
}

std::optional<std::array<glm::vec2, 4>> cornersOf(const ToolContext& context,
                                                  const CellRange& range) {
    const ArtPlacement placement(paintedLayer(context.level), context.view);
    const auto [low, high] = placement.areaOf(range.low, range.high);
    std::array<glm::vec2, 4> corners{low, {high.x, low.y}, high, {low.x, high.y}};
    for (glm::vec2& corner : corners) {
        const glm::vec3 point(corner, placement.plane());
        if (!context.view.seesPoint(point)) {
            return std::nullopt;
        }
        corner = context.view.toPixel(point);
    }
    return corners;
}

std::optional<Area> bandAround(const ToolContext& context, const CellRange& range) {
    const auto corners = cornersOf(context, range);
    if (!corners) {
        return std::nullopt;
    }
    Area band{corners->front(), corners->front()};
    for (const glm::vec2& corner : *corners) {
        band = band.united({corner, corner});
    }
    return band;
}

std::string sizeInWords(const CellRange& range) {
    return fmt::format("{} × {}", range.size().x, range.size().y);
}

} // namespace gantry
