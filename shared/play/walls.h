#pragma once

#include "shared/sim/level.h"

namespace gantry {

/// A warning for each player, and each body that falls, that starts inside terrain or scenery.
Problems startsInsideWalls(const Level& level);

/// A short move, upwards for choice, that takes the entity's collider clear of terrain and scenery.
/// Nothing if it has no collider, or is buried too deep.
std::optional<Vec2> wayOutOfWall(const Level& level, const EntityId& id);

} // namespace gantry
