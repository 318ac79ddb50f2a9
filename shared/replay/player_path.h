#pragma once

#include "shared/replay/replay_file.h"
#include "shared/sim/world.h"

// A replay keeps only the corners of the player's path. They are exact, and between them the
// player stayed within 1/32 of a cell of a straight line.

namespace gantry {

/// The centre of the first player, if there is one.
std::optional<Vec2> playerPosition(const World& world);

/// The corners of a path that has a point for each tick.
std::vector<Waypoint> cornersOf(std::span<const Waypoint> points);

/// Where a path had the player at `tick`. Nothing before its first corner or after its last.
std::optional<Vec2> positionOn(std::span<const Waypoint> path, int tick);

/// Whether the player cannot have been at `point` on the run that `path` was made from.
bool isOffPath(std::span<const Waypoint> path, const Waypoint& point);

} // namespace gantry
