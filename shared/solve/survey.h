#pragma once

#include "shared/solve/chart.h"

#include <set>

namespace gantry::solver {

/// What there is to do at a landmark.
enum class Task : std::uint8_t {
    Finish,  ///< Touch a goal.
    Remove,  ///< Collect a key, or collect or beat what a Watcher waits for.
    Unlock,  ///< Bring a key to a lock.
    Operate, ///< Work a switch, or set off a trigger or a plate whose effect lasts.
    Weigh,   ///< Leave crates on a plate or in a trigger.
    Climb,   ///< Pile crates under a ledge. It has no entity, and is never done.
};

/// Something that a level may want done. Whether it does is for the search to find out.
struct Landmark {
    Entity entity;
    Task task = Task::Finish;
    Vec2 home; ///< Where it starts, which is where `field` leads.
    DistanceField field;
    Ledge ledge; ///< Only for Climb.
};

/// What the solver works out about a level before it searches, from components alone.
struct Survey {
    /// A set of landmarks is the bits of one word.
    static constexpr std::size_t mostLandmarks = 64;

    explicit Survey(const Level& surveyed);

    /// How far `from` is from the landmark, wherever that has got to in `world`.
    int distance(const World& world, const Landmark& landmark, Vec2 from) const;
    /// Whether solid terrain parts the player from every goal.
    bool isWalledOff() const;

    const Level& level;
    Chart chart;
    std::vector<Landmark> landmarks; ///< The goals first.
    /// Those that there was no room for. They count when done, but have no field to lead to them.
    std::vector<Landmark> uncharted;
    std::set<Entity> timed; ///< What a Timer turns on, directly or not.
    bool hasCrates = false;
};

} // namespace gantry::solver
