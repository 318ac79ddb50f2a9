#pragma once

#include "shared/sim/simulation.h"
#include "shared/solve/coverage.h"
#include "shared/solve/moves.h"

#include <stop_token>

namespace gantry::solver {

/// Steps Worlds, and adds up what that costs. Use one for each thread.
class Runner {
public:
    explicit Runner(const std::shared_ptr<const Level>& level, std::stop_token stop = {})
        : simulation_(level), stop_(std::move(stop)) {}

    void tick(World& world, Buttons buttons);
    /// Stops early if the level ends, or the search is stopped.
    void play(World& world, Step step);
    bool isStopped() const { return stop_.stop_requested(); }
    std::span<const Event> events() const { return simulation_.events(); }

    /// The work done since the last call: about the nanoseconds that a core needs for it, but
    /// counted from what is in play, so that it is the same on every machine.
    std::int64_t takeEffort() { return std::exchange(effort_, 0); }

private:
    Simulation simulation_;
    std::stop_token stop_;
    std::int64_t effort_ = 0;
};

/// Whether the player has just lost a life. No route does that.
bool hasDied(const World& world);

/// What came of a move.
struct Trial {
    enum class End : std::uint8_t { Alive, Lost, Won };

    Step step; ///< With the ticks that it took.
    End end = End::Alive;
    Features features; ///< If it ended alive.
    Visits visits;     ///< Only those that are new.
};

/// Plays `move` on `world`, whose features are `before`.
Trial tryMove(const Survey& survey, const Coverage& coverage, Runner& runner, World& world,
              const Features& before, const Move& move);

} // namespace gantry::solver
