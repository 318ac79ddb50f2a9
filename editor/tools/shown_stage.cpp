#include "editor/tools/shown_stage.h"

#include "editor/model/visibility.h"
#include "shared/sim/bodies.h"

namespace gantry {

std::vector<Entity> shownEntities(const ToolContext& context, const Area& pixels) {
    const Stage& stage = context.level.stage();
    std::vector<Entity> entities = context.index.find(stage, context.sizes, context.view, pixels);
    std::erase_if(entities, [&](Entity entity) { return stage.isHidden(entity); });
    return entities;
}

std::vector<Entity> thinnedOut(const ToolContext& context, std::vector<Entity> entities) {
    constexpr std::size_t crowd = 2000;
    constexpr float spotPixels = 16;
    if (entities.size() <= crowd) {
        return entities;
    }
    const View& view = context.view;
    const World& world = context.level.stage().world();
    const glm::ivec2 last(view.size / spotPixels);
    std::vector<bool> isTaken(static_cast<std::size_t>((last.x + 1) * (last.y + 1)));
    std::vector<Entity> kept;
    for (const Entity entity : entities) {
        const glm::vec3 place = toGlm(positionOf(world, entity));
        const glm::vec2 size = toArea(extentOf(world, entity)).size() * view.pixelsPerCellAt(place);
        const glm::ivec2 spot(
            glm::clamp(view.toPixel(place) / spotPixels, {0, 0}, glm::vec2(last)));
        auto isSpotTaken = isTaken[static_cast<std::size_t>(spot.y * (last.x + 1) + spot.x)];
        if (!isSpotTaken || std::max(size.x, size.y) > spotPixels) {
            isSpotTaken = true;
            kept.push_back(entity);
        }
    }
    return kept;
}

std::vector<EntityId> movableSelection(const OpenLevel& level) {
    std::vector<EntityId> ids = level.selection();
    std::erase_if(ids, [&](const EntityId& id) { return isLocked(level, id); });
    return ids;
}

bool isWithinReach(const OpenLevel& level, const EntityId& id) {
    return !isHidden(level, id) && !isLocked(level, id);
}

} // namespace gantry
