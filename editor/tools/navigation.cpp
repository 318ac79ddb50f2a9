#include "editor/tools/navigation.h"

#include "editor/tools/transforming.h"
#include "shared/components/camera.h"

#include <algorithm>

namespace gantry {
namespace {

/// The range of the view's height, in cells.
constexpr float closest = 2;
constexpr float farthest = 2000;

void shift(View& view, glm::vec2 cells) {
    view.centre = glm::clamp(view.centre + cells, float{-worldReach}, float{worldReach});
}

float lensOf(const OpenLevel& level) {
    const World& world = level.stage().world();
    const auto* camera = world.get<Camera>(world.first<Camera>());
    const View own{.fieldOfView = camera ? camera->fieldOfView.toFloat() : 0};
    return (own.isFlat() ? View{} : own).fieldOfView;
}

std::optional<Area> areaToFrame(const OpenLevel& level, const LookSizes& sizes) {
    if (!level.selection().empty()) {
        return areaOf(level.stage(), level.resolved().withDescendants(level.selection()), sizes);
    }
    std::optional<Area> whole = areaOf(level.stage(), level.resolved().topDown(), sizes);
    const auto include = [&](const Area& area) { whole = area.united(whole.value_or(area)); };
    for (const Layer& layer : level.document().layers) {
        if (const auto bounds = level.document().cellsOf(layer.id).bounds()) {
            include(toArea(*bounds));
        }
    }
    if (const auto area = artArea(level.document())) {
        include(*area);
    }
    return whole;
}

} // namespace

ViewMode modeOf(const View& view) {
    if (view.isTurned()) {
        return ViewMode::Orbit;
    }
    return view.isFlat() ? ViewMode::Flat : ViewMode::Game;
}

void setMode(View& view, ViewMode mode, const OpenLevel& level) {
    view.fieldOfView = mode == ViewMode::Flat ? 0 : lensOf(level);
    if (mode != ViewMode::Orbit) {
        view.orbit = {0, 0};
    } else if (!view.isTurned()) {
        view.orbit = firstOrbit;
    }
}

void orbitBy(View& view, glm::vec2 degrees) {
    view.orbit = glm::clamp(view.orbit + degrees, {-70, -50}, {70, 65});
    if (!view.isTurned()) {
        view.orbit.x = 1e-3F;
    }
}

void zoomAt(View& view, glm::vec2 pixel, float factor) {
    // Near a turned view's horizon, the point under the pointer is too far off to zoom towards.
    if (view.isTurned() &&
        glm::distance(view.toPlane(pixel, cellFront), view.centre) > 4 * view.height) {
        pixel = view.size / 2.0F;
    }
    const glm::vec2 before = view.toPlane(pixel, cellFront);
    view.height = std::clamp(view.height / factor, closest, farthest);
    shift(view, before - view.toPlane(pixel, cellFront));
}

void pan(View& view, glm::vec2 pixels) {
    // At the rate of the picture's middle, since towards a horizon a pixel is any distance.
    View atOrigin = view;
    atOrigin.centre = {0, 0};
    const auto cellsFor = [&](glm::vec2 step) {
        return (atOrigin.toPlane(view.size / 2.0F - step, cellFront) -
                atOrigin.toPlane(view.size / 2.0F + step, cellFront)) /
               2.0F;
    };
    shift(view, cellsFor({1, 0}) * pixels.x + cellsFor({0, 1}) * pixels.y);
}

void frameOn(View& view, const OpenLevel& level, const LookSizes& sizes) {
    const std::optional<Area> area = areaToFrame(level, sizes);
    if (!area) {
        return;
    }
    view = view.framing(*area);
    view.height = std::clamp(view.height, closest, farthest);
    // The view's centre is on the plane of play, and what is framed may be far from that.
    const auto depth = static_cast<float>(pivotOf(originalsOf(level, level.selection())).z);
    if (!view.isFlat() && depth > 0) {
        view.height *= 1 + depth / view.eye().z;
    }
    if (view.isTurned()) {
        shift(view, area->centre() - view.toPlane(view.size / 2.0F, depth));
    }
}

} // namespace gantry
