#pragma once

#include "shared/solve/crates.h"
#include "shared/solve/survey.h"

#include <array>

namespace gantry::solver {

/// A way of looking at a World, under which many Worlds are alike. The search keeps a World only
/// if some lens has not seen its like.
enum class Lens : std::uint8_t {
    Coarse, ///< The player's cell and motion, the state of the logic, and the machines nearby.
    Local,  ///< That, and the crates and enemies nearby.
    Whole,  ///< That, with every crate and without enemies.
    Fine,   ///< As Local, in quarter cells.
};

constexpr std::size_t lensCount = 4;

/// All that the search knows of a World without holding on to it.
struct Features {
    std::uint64_t key(Lens lens) const { return keys[static_cast<std::size_t>(lens)]; }

    std::array<std::uint64_t, lensCount> keys{};
    /// Of two Worlds with one key, the one with more of this is worth another look: health first,
    /// then the time left on signals, then how far through its cell a jump has got.
    std::array<std::uint16_t, lensCount> vigour{};
    std::uint64_t logic = 0;
    std::uint64_t layout = 0; ///< The logic, and which part of the level each crate is in.
    bool hasMachinesNear = false;
    /// These change in every tick in which the machines nearby, or loose bodies, are not at rest.
    std::uint64_t machineClock = 0;
    std::uint64_t bodyClock = 0;

    Vec2 feet;
    int healthLost = 0;
    std::vector<Crate> crates;
    std::uint64_t done = 0; ///< A bit for each of the survey's landmarks.
    int parts = 0;          ///< The sum of how far along the others are.
};

Features featuresOf(const Survey& survey, const World& world);

} // namespace gantry::solver
