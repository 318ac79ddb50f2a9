#pragma once

#include "shared/replay/inputs.h"
#include "shared/sim/level.h"

#include <functional>
#include <stop_token>

// Searches for a winning run, over the real step function. docs/solver.md says how.

namespace gantry {

struct SolveProgress {
    std::int64_t nodes = 0;
    int percent = 0; ///< Of the budget. A route may turn up at any point of it.
};

struct SolveOptions {
    Carried carried;
    /// The most nodes to try. A node is one move: buttons held for a few ticks. Without it, as many
    /// as two cores try in about a minute, reckoned from what is in play and not by the clock.
    std::optional<std::int64_t> budget;
    int threads = 0; ///< Zero for one on each core. The answer does not depend on it.
    std::stop_token stop;
    /// Called many times a second, on the thread that called solve().
    std::function<void(const SolveProgress&)> onProgress;
};

enum class SolveEnd : std::uint8_t {
    Found,
    NothingLeft, ///< No move leads anywhere new. Finer moves than the solver's still might.
    OutOfBudget,
    OutOfMemory,
    Stopped,
    NoPlayer,
    NoGoal,
};

struct MissedCollectible {
    EntityId id;
    std::string name;
    Vec2 position;

    bool operator==(const MissedCollectible&) const = default;
};

struct Solution {
    SolveEnd end = SolveEnd::NothingLeft;
    Inputs route; ///< It ends with the tick that wins, and loses no life.
    std::int64_t nodes = 0;
    // Where the search got to, if it found no route.
    std::vector<GridPoint> reached; ///< In order.
    std::vector<MissedCollectible> missed;

    bool isFound() const { return end == SolveEnd::Found; }
    bool operator==(const Solution&) const = default;
};

/// Touches nothing but its arguments, so any thread may call it.
Solution solve(const std::shared_ptr<const Level>& level, const SolveOptions& options = {});

/// The answer in a sentence, which never says that a level is impossible.
std::string summaryOf(const Solution& solution);

} // namespace gantry
