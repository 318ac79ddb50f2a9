#pragma once

#include "shared/components/team.h"
#include "shared/sim/space.h"

namespace gantry {

/// A request for a copy of a prefab.
struct Spawn {
    Text prefab;
    Vec3 position;
    Entity source; ///< The copy faces as this does, and a Projectile is not stopped by it.
    std::optional<Side> side;
    std::optional<Fixed> angle; ///< Of a shot, anticlockwise from the right.
    ListOf<Vec2> path;          ///< For a PathFollower, unless it is empty.
};

/// No more entities than this are alive from spawns, so that a runaway spawner cannot hang a game.
constexpr std::size_t maxSpawned = 2000;

/// Whether the prefab is known, is within the limits, and has nothing solid in its way.
bool hasRoomFor(const Level& level, const Space& space, const Spawn& request);

/// Makes the copy, if there is room. Call it outside any Batch. Gives its root, or nothing.
Entity spawn(const Level& level, Space& space, const Spawn& request);

} // namespace gantry
