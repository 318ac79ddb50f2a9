#include "editor/tools/navigation.h"

namespace gantry {
namespace {

/// The range of the view's height, in cells.
constexpr float closest = 2;
constexpr float farthest = 2000;

void shift(View& view, glm::vec2 cells) {
    view.centre = glm::clamp(view.centre + cells, float{-worldReach}, float{worldReach});
}

} // namespace

void zoomAt(View& view, glm::vec2 pixel, float factor) {
    const glm::vec2 before = view.toPlane(pixel, cellFront);
    view.height = std::clamp(view.height / factor, closest, farthest);
    shift(view, before - view.toPlane(pixel, cellFront));
}

void pan(View& view, glm::vec2 pixels) {
    shift(view, glm::vec2(-pixels.x, pixels.y) / view.pixelsPerCell(cellFront));
}

std::optional<Area> areaToFrame(const OpenLevel& level, const LookSizes& sizes) {
    if (!level.selection().empty()) {
        return areaOf(level.stage(), level.resolved().withDescendants(level.selection()), sizes);
    }
    std::optional<Area> whole = areaOf(level.stage(), level.resolved().topDown(), sizes);
    for (const Layer& layer : level.document().layers) {
        if (const auto bounds = level.document().cellsOf(layer.id).bounds()) {
            whole = toArea(*bounds).united(whole.value_or(toArea(*bounds)));
        }
    }
    return whole;
}

} // namespace gantry
