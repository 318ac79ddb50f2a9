#pragma once

#include "shared/components/team.h"
#include "shared/sim/world.h"

// Who is against whom.

namespace gantry {

/// Its Team, or else the player's side if it has a PlayerController, or else the enemy's. An
/// attached child with neither is on its parent's side.
Side sideOf(const World& world, Entity entity);

constexpr bool areOpposed(Side one, Side other) {
    return one != other || one == Side::None;
}

} // namespace gantry
