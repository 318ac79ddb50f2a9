#pragma once

#include "shared/sim/event.h"
#include "shared/sim/level.h"
#include "shared/sim/script_output.h"

namespace gantry {

class ScriptRunner;
struct SpaceMemory;

/// Whether a tick passes over the bodies that are at rest. Play is the same either way.
enum class Sleeping : std::uint8_t { Off, On };

/// How much a tick had to do.
struct TickWork {
    std::size_t visits = 0;      ///< To entities, by all the systems' loops together.
    std::size_t comparisons = 0; ///< Of boxes, in searches for bodies and opponents.
};

/// Steps Worlds of one level. It keeps nothing of a game, so any World of that level can be
/// handed to it in any order, though the one that it stepped last is the quickest. Use one for each
/// thread.
class Simulation {
public:
    explicit Simulation(std::shared_ptr<const Level> level, Sleeping sleeping = Sleeping::On)
        : level_(std::move(level)), sleeping_(sleeping) {}

    const Level& level() const { return *level_; }

    /// Plays one tick with `buttons` held. A World whose level has ended stays as it is.
    void step(World& world, Buttons buttons);
    /// What happened in the latest step. Nothing in play depends on these.
    std::span<const Event> events() const { return events_; }
    const ScriptOutput& scriptOutput() const { return scriptOutput_; }
    TickWork work() const;

private:
    /// Made when it is first needed. A copy starts without one, since it may go to another thread.
    template <class T>
    struct Own {
        Own() = default;
        Own(const Own& /*other*/) {}
        Own(Own&&) noexcept = default;
        Own& operator=(Own other) {
            value = std::move(other.value);
            return *this;
        }

        std::shared_ptr<T> value;
    };

    std::shared_ptr<const Level> level_;
    Sleeping sleeping_;
    Own<SpaceMemory> memory_;
    BoxGrid hitboxGrid_;
    std::vector<Event> events_;
    Own<ScriptRunner> scripts_;
    ScriptOutput scriptOutput_;
};

} // namespace gantry
