#pragma once

#include "shared/sim/event.h"
#include "shared/sim/level.h"
#include "shared/solve/score_table.h"

#include <set>

namespace gantry::solver {

struct Visits {
    std::vector<GridPoint> cells;
    std::vector<Entity> collected;
};

/// Where the player has been, and what it has collected, in any World of a search.
class Coverage {
public:
    /// Adds to `visits` what is new in the tick that led to `world`.
    void note(const World& world, std::span<const Event> events, Visits& visits) const;
    void add(const Visits& visits);

    bool hasReached(GridPoint cell) const;
    bool hasCollected(Entity entity) const { return collected_.contains(entity); }
    const std::vector<GridPoint>& cells() const { return cells_; }

private:
    ScoreTable index_;
    std::vector<GridPoint> cells_;
    std::set<Entity> collected_;
};

} // namespace gantry::solver
