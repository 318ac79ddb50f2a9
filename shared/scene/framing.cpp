#include "shared/scene/framing.h"

#include "shared/components/camera.h"
#include "shared/document/tile_theme.h"
#include "shared/scene/art_placement.h"
#include "shared/scene/shake.h"
#include "shared/sim/bodies.h"

#include <algorithm>

namespace gantry {
namespace {

constexpr float frameAspect = 16.0F / 9;

void includeArt(const Layer& layer, const ArtGrid& cells, std::optional<Area>& whole) {
    if (const auto area = ArtPlacement(layer, {}).areaOf(cells)) {
        whole = whole.value_or(*area).united(*area);
    }
}

} // namespace

View steadyView(const Moment& moment) {
    const auto heightOf = [](const Camera& camera) {
        return std::max(camera.height + camera.zoom, 1_fx).toFloat();
    };
    const Entity entity = moment.after.first<Camera>();
    if (!entity) {
        return {.height = heightOf({}), .fieldOfView = Camera{}.fieldOfView.toFloat()};
    }
    return {.centre = moment.glided<Camera>(entity, [](const Camera& each) { return each.focus; }),
            .height = moment.blended<Camera>(entity, heightOf),
            .fieldOfView = moment.after.get<Camera>(entity)->fieldOfView.toFloat()};
}

bool looksFlat(const Environment& environment, const World& world) {
    const bool hasPlainTerrain = environment.theme == "none" || namesThemeFile(environment.theme);
    return environment.flat || (hasPlainTerrain && steadyView({world, world}).isFlat());
}

std::optional<Area> artArea(const Document& document) {
    std::optional<Area> whole;
    for (const Layer& layer : document.layers) {
        if (layer.isArt() && layer.visible) {
            includeArt(layer, document.tilesOf(layer.id), whole);
        }
    }
    return whole;
}

View cameraView(const Moment& moment, glm::vec2 size) {
    View view = steadyView(moment);
    const glm::vec2 half = glm::vec2(frameAspect, 1) * view.height / 2.0F;
    view.centre += shakeOf(moment, {view.centre - half, view.centre + half});
    view.size = size;
    // A pixel of slack, so that a window that is 16:9 as nearly as it can be is left alone.
    if (size.x > 0 && size.x + 1 < size.y * frameAspect) {
        view.height *= size.y * frameAspect / size.x;
    }
    return view;
}

View cameraView(const Level& level, const Moment& moment, glm::vec2 size) {
    View view = cameraView(moment, size);
    view.fieldOfView = level.environment.flat ? 0 : view.fieldOfView;
    return view;
}

View overview(const Level& level, const World& world, glm::vec2 size) {
    std::optional<Area> whole;
    const auto include = [&](const Box& box) {
        whole = whole.value_or(toArea(box)).united(toArea(box));
    };
    for (const ArtLayer& art : level.art) {
        includeArt(art.layer, art.cells, whole);
    }
    for (const TerrainLayer& layer : level.terrain) {
        if (const auto bounds = layer.cells.bounds()) {
            include(*bounds);
        }
    }
    for (const World* part : {&level.scenery, &world}) {
        part->each<Transform>([&](Entity entity, const Transform&) {
            include(extentOf(*part, entity).grown({1_fx, 1_fx}));
        });
    }
    return View{.fieldOfView = 0, .size = size}.framing(whole.value_or(toArea(Box{})));
}

} // namespace gantry
