#pragma once

#include "shared/sim/level.h"

#include <memory>
#include <optional>

namespace gantry {

/// Where the centre of the level's player is when it stands on the first surface below `point`.
/// A point inside something gives the top of that. Nothing if there is no such surface nearby.
std::optional<Vec2> standingPlace(const Level& level, Vec2 point);

/// The level with its player starting at `point`, or just above it if that is inside something. A
/// scrolling camera starts as far along. The level itself if it has no player.
std::shared_ptr<const Level> startingAt(const std::shared_ptr<const Level>& level, Vec2 point);

} // namespace gantry
