#pragma once

#include "shared/schema/script.h"
#include "shared/sim/script_output.h"
#include "shared/sim/systems/tick.h"

namespace gantry {

/// One call of a script's callback.
struct ScriptCall {
    Entity entity;
    Entity other;   ///< What it has touched.
    int amount = 0; ///< The damage that it took, or 1 for a signal that is on.
};

/// Runs the scripts of one level for one Simulation. Like that, it keeps nothing of a game.
class ScriptRunner {
public:
    virtual ~ScriptRunner() = default;

    /// Gives every script a fresh allowance of work.
    virtual void beginTick() = 0;

    /// Makes the calls in order, but for those whose component has gone or is stopped. A call that
    /// fails is reported, and stops its component. Call it outside any Batch.
    virtual void run(const Tick& tick, TypeIndex script, Callback callback,
                     std::span<const ScriptCall> calls) = 0;
};

/// What passes between scripts and the other systems within one tick.
struct Scripting {
    ScriptRunner& runner;
    ScriptOutput& output;
    std::vector<ScriptCall> hurts;
    std::vector<Entity> doomed; ///< To be destroyed once their scripts have been told.
};

} // namespace gantry
