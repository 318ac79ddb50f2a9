#include "editor/tools/footprint.h"

#include "editor/tools/sight.h"
#include "shared/components/model.h"
#include "shared/sim/bodies.h"

namespace gantry {

Area Footprint::onScreen(const View& view) const {
    constexpr float markerRadius = 13;
    const glm::vec2 margin(isMarker ? markerRadius : 0);
    Area pixels{view.toPixel(middleOf(*this)), view.toPixel(middleOf(*this))};
    for (const glm::vec2& corner :
         {area.min, {area.max.x, area.min.y}, area.max, {area.min.x, area.max.y}}) {
        const glm::vec2 pixel = view.toPixel({corner, depth});
        pixels = pixels.united({pixel - margin, pixel + margin});
    }
    return pixels;
}

Area Footprint::silhouette(const View& view) const {
    return onScreen(view).united(Footprint{area, depth - thickness}.onScreen(view));
}

Footprint footprintOf(const World& world, Entity entity, const LookSizes& sizes) {
    const glm::vec3 position = toGlm(world.get<Transform>(entity)->position);
    std::optional<Footprint> whole;
    const auto include = [&](const Footprint& part) {
        const Footprint old = whole.value_or(part);
        const float front = std::max(old.depth, part.depth);
        const float back = std::min(old.depth - old.thickness, part.depth - part.thickness);
        whole = {old.area.united(part.area), front, front - back};
    };
    DrawList looks;
    collectLooks({world, world}, entity, looks);
    for (const ModelDraw& model : looks.models) {
        include(sizes.model(model));
    }
    for (const SpriteDraw& sprite : looks.sprites) {
        include(sizes.sprite(sprite));
    }
    if (const auto collider = colliderOf(world, entity)) {
        include({toArea(*collider), whole ? whole->depth : position.z + cellFront});
    }
    return whole.value_or(
        Footprint{{glm::vec2(position), glm::vec2(position)}, position.z + cellFront, 0, true});
}

glm::vec2 anchorOf(const World& world, Entity entity, const LookSizes& sizes) {
    const glm::vec2 position = toGlm(world.get<Transform>(entity)->position);
    if (const auto collider = colliderOf(world, entity)) {
        return {position.x, collider->min.y.toFloat()};
    }
    const float drop = position.y - footprintOf(world, entity, sizes).area.min.y;
    // A model's bounds are no round numbers, and would leave a snapped entity at 6.88387.
    constexpr float steps = 16;
    return {position.x,
            position.y - (world.has<Model>(entity) ? std::round(drop * steps) / steps : drop)};
}

std::optional<Area> areaOf(const Stage& stage, std::span<const ResolvedEntity* const> entities,
                           const LookSizes& sizes) {
    std::optional<Area> whole;
    for (const ResolvedEntity* entity : entities) {
        const Area area = footprintOf(stage.world(), stage.find(entity->id), sizes).area;
        whole = whole.value_or(area).united(area);
    }
    return whole;
}

} // namespace gantry
