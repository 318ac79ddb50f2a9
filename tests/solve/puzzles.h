#pragma once

#include "tests/support/test_level.h"

#include <array>

// Levels made from a seed, which can be beaten by the way that they are built. They lean on what
// docs/gameplay.md promises: the player clears a ledge of 3 and a gap of 6, and 4 from a crate.

namespace gantry::test {

enum class Puzzle : std::uint8_t {
    Gaps,
    Ledges,
    CrateAsStep,
    PushedCrate,
    StackedCrates,
    CrateOnPlate,
    ThrownCrate,
    KeyAndDoor,
    SwitchAndDoor,
    Lift,
};

/// In the order of Puzzle's values.
inline constexpr std::array puzzleNames{"gaps",           "ledges",           "a crate as a step",
                                        "a pushed crate", "stacked crates",   "a crate on a plate",
                                        "a thrown crate", "a key and a door", "a switch and a door",
                                        "a lift"};

struct Generated {
    TestLevel level;
    GridPoint goal;               ///< The cell that it stands in, with two clear cells each side.
    std::vector<EntityId> needed; ///< The level cannot be beaten without any one of these.
};

/// Odd seeds go from right to left.
Generated generate(Puzzle puzzle, std::uint64_t seed);

/// Builds a closed box around the goal.
void wallOffGoal(Generated& generated);

} // namespace gantry::test
