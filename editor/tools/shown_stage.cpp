#include "editor/tools/shown_stage.h"

#include "editor/model/visibility.h"

namespace gantry {

std::shared_ptr<const World> shownWorld(const OpenLevel& level) {
    std::vector<EntityId> hidden;
    for (const auto& [id, record] : level.document().entities) {
        if (record.hidden) {
            hidden.push_back(id);
        }
    }
    if (hidden.empty()) {
        // Owns nothing.
        return {std::shared_ptr<const World>(), &level.stage().world()};
    }
    auto world = std::make_shared<World>(level.stage().world());
    for (const ResolvedEntity* entity : level.resolved().withDescendants(hidden)) {
        world->destroy(level.stage().find(entity->id));
    }
    return world;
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
