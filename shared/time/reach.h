#pragma once

#include "shared/sim/level.h"

#include <memory>
#include <vector>

namespace gantry {

enum class ArcKind : std::uint8_t {
    Jump, ///< At a run, with the button held.
    Hop,  ///< At a run, with the button tapped.
    Throw ///< From a stand.
};

/// The way that the middle of a body's underside goes, tick by tick, until it lands.
struct Arc {
    ArcKind kind{};
    int direction = 1; ///< -1 for left, 1 for right.
    std::vector<Vec2> points;
    bool lands = false; ///< Whether it ends standing on something, unharmed.
};

/// What the player can do from one place.
struct Reach {
    Box body; ///< The player, standing there.
    std::vector<Arc> arcs;
};

/// Plays jumps and throws each way with the level's own player, from the surface under `point`.
/// Everything else is held still where it starts, and creatures are left out. What is thrown is the
/// nearest thing that can be picked up, or else a plain crate. Nothing if there is no surface, or
/// no player that walks.
std::optional<Reach> reachFrom(const std::shared_ptr<const Level>& level, Vec2 point);

} // namespace gantry
