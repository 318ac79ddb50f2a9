#include "shared/sim/script_runs.h"

namespace gantry {

void restartScripts(const Level& level, World& world, Entity entity) {
    for (const TypeIndex script : level.scripts) {
        if (ScriptRun* run = runOf(world, entity, script)) {
            *run = {.stopped = run->stopped};
        }
    }
    world.remove<Scripted>(entity);
}

void resumeScripts(const Level& level, World& world) {
    world.progress().stoppedScripts.clear();
    for (const TypeIndex script : level.scripts) {
        for (const Entity entity : world.entitiesWith({world.registry()[runTypeOf(script)].name})) {
            if (world.get(entity, script)) {
                runOf(world, entity, script)->stopped = false;
            } else {
                world.remove(entity, world.registry()[runTypeOf(script)].name);
            }
        }
    }
}

} // namespace gantry
