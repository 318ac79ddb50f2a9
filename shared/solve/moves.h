#pragma once

#include "shared/solve/features.h"

namespace gantry::solver {

/// Buttons held for a while. The first tick may differ, to press a button or to let go of one so
/// that it can be pressed again.
struct Step {
    Buttons first;
    Buttons held;
    std::uint16_t ticks = 0;

    Buttons at(int tick) const { return tick == 0 ? first : held; }
};

/// What a move goes on for, once it has had its ticks.
enum class Until : std::uint8_t {
    Now,
    Moved,   ///< The Coarse lens sees a change, or the player is getting nowhere.
    Stirred, ///< A crate or an enemy has moved on, or all is at rest.
    Worked,  ///< A machine has moved on, or all are at rest.
    Settled, ///< The crates have come to rest.
};

struct Move {
    Step step;
    Until until = Until::Now;
};

/// Most of a search uses few, long moves. Short ones are for where those have not been enough.
enum class Repertoire : std::uint8_t { Usual, Precise };

/// The moves that could do something in `world`, by what the player is and what it is next to.
std::vector<Move> movesFrom(const Level& level, const World& world, const Features& features,
                            Repertoire repertoire);

} // namespace gantry::solver
