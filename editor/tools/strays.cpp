#include "editor/tools/strays.h"

#include "editor/tools/shown_stage.h"
#include "editor/tools/sight.h"
#include "shared/sim/bodies.h"

#include <limits>

namespace gantry {

Entity strayOf(const OpenLevel& level, const Session& game, const EntityId& id) {
    const LevelEntity* entry = game.level().find(id);
    const Entity staged = level.stage().find(id);
    const bool strays =
        entry && staged && !entry->isScenery && game.world().isAlive(entry->entity) &&
        centreOf(game.world(), entry->entity) != centreOf(level.stage().world(), staged);
    return strays ? entry->entity : Entity{};
}

glm::vec2 pixelsToStart(const ToolContext& context, const Session& game, glm::vec2 pixel) {
    const Stage& stage = context.level.stage();
    glm::vec2 found{0};
    float smallest = std::numeric_limits<float>::max();
    for (const LevelEntity& entry : game.level().entities) {
        if (entry.isScenery || !game.world().has<Transform>(entry.entity)) {
            continue;
        }
        // Where it shows is far quicker to ask than anything that goes by its id.
        const Footprint now = footprintOf(game.world(), entry.entity, context.sizes);
        const float size = now.area.size().x * now.area.size().y;
        if (!now.isMarker && size < smallest &&
            now.onScreen(context.view).touches({pixel, pixel}) &&
            strayOf(context.level, game, entry.id) && isWithinReach(context.level, entry.id)) {
            const Footprint start = footprintOf(stage.world(), stage.find(entry.id), context.sizes);
            smallest = size;
            found = context.view.toPixel(middleOf(start)) - context.view.toPixel(middleOf(now));
        }
    }
    return found;
}

} // namespace gantry
