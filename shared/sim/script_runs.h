#pragma once

#include "shared/components/scripted.h"
#include "shared/sim/level.h"

// Whether, and how far, the scripts of a World are running.

namespace gantry {

/// Null until the script has met the entity.
inline ScriptRun* runOf(World& world, Entity entity, TypeIndex script) {
    return reinterpret_cast<ScriptRun*>(world.get(entity, runTypeOf(script)));
}

inline bool isStoppedForAll(const World& world, TypeIndex script) {
    return std::ranges::count(world.progress().stoppedScripts, script) > 0;
}

/// Has the entity's scripts start again, but for those that have failed.
void restartScripts(const Level& level, World& world, Entity entity);

/// Gives the scripts that have failed another try.
void resumeScripts(const Level& level, World& world);

} // namespace gantry
