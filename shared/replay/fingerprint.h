#pragma once

#include "shared/sim/level.h"

namespace gantry {

/// Equal for levels that play alike, on any machine. It follows the terrain, the fixed colliders,
/// and all that is in play or can be spawned, wherever its values came from. Names, the outliner's
/// order, art and decorations are no part of it.
std::uint64_t fingerprintOf(const Level& level);

} // namespace gantry
