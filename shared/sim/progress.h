#pragma once

#include "shared/components/key_colour.h"
#include "shared/core/entity.h"
#include "shared/core/random.h"
#include "shared/sim/buttons.h"

#include <utility>
#include <vector>

namespace gantry {

enum class Outcome : std::uint8_t { Playing, Won, Lost };

/// In the order of Outcome's values.
constexpr std::array<std::string_view, 3> outcomeNames{"playing", "won", "lost"};

constexpr std::string_view outcomeName(Outcome outcome) {
    return outcomeNames[static_cast<std::size_t>(outcome)];
}

/// What the player brings into a level.
struct Carried {
    static constexpr int maxLives = 999;

    static constexpr int maxScore = 999'999'999;
    static constexpr int maxPower = 9;

    int lives = 3;
    int score = 0;
    int power = 0; ///< How many weapon power-ups it has.

    bool operator==(const Carried&) const = default;
};

/// The part of a World that belongs to no entity.
struct Progress {
    int tick = 0; ///< How many ticks have been played.
    Outcome outcome = Outcome::Playing;
    Carried carried;
    std::array<int, keyColourNames.size()> keys{}; ///< How many of each colour.
    Entity checkpoint;                             ///< The latest that was touched.
    Entity goal;                                   ///< The one that won the level.
    Buttons previousButtons;
    Random random;
    /// Each entity with a script that waits for touches, and one that it touches. In order.
    std::vector<std::pair<Entity, Entity>> contacts;
    /// Scripts that overran a limit, and are off for every entity, by their TypeIndex.
    std::vector<std::uint32_t> stoppedScripts;
};

} // namespace gantry
