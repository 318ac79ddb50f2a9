#pragma once

#include "shared/sim/event.h"
#include "shared/sim/level.h"
#include "shared/sim/script_output.h"

namespace gantry {

class ScriptRunner;

/// Steps Worlds of one level. It keeps only scratch memory, so any World of that level can be
/// handed to it in any order. Use one for each thread.
class Simulation {
public:
    explicit Simulation(std::shared_ptr<const Level> level) : level_(std::move(level)) {}

    const Level& level() const { return *level_; }

    /// Plays one tick with `buttons` held. A World whose level has ended stays as it is.
    void step(World& world, Buttons buttons);
    /// What happened in the latest step. Nothing in play depends on these.
    std::span<const Event> events() const { return events_; }
    const ScriptOutput& scriptOutput() const { return scriptOutput_; }

private:
    /// Made when a script first runs. A copy starts without one, since it may go to another thread.
    struct OwnRunner {
        OwnRunner() = default;
        OwnRunner(const OwnRunner& /*other*/) {}
        OwnRunner(OwnRunner&&) = default;
        OwnRunner& operator=(OwnRunner other) {
            runner = std::move(other.runner);
            return *this;
        }

        std::shared_ptr<ScriptRunner> runner;
    };

    std::shared_ptr<const Level> level_;
    BoxGrid grid_;
    BoxGrid victimGrid_;
    std::vector<Event> events_;
    OwnRunner scripts_;
    ScriptOutput scriptOutput_;
};

} // namespace gantry
