#pragma once

#include "editor/model/open_level.h"
#include "shared/sim/obstacle.h"

namespace gantry {

/// The cells in `area` that can be stood on, and `withBodies` the colliders too, lowest first.
std::vector<Obstacle> obstaclesIn(const OpenLevel& level, const Box& area, bool withBodies);

} // namespace gantry
