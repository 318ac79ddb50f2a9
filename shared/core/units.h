#pragma once

#include "shared/core/fixed.h"

namespace gantry {

constexpr int ticksPerSecond = 60;

/// How far the world reaches from the origin, in cells, each way.
constexpr int worldReach = 30'000;

/// One tick's share of a rate that is given per second.
constexpr Fixed perTick(Fixed perSecond) {
    return perSecond / ticksPerSecond;
}

} // namespace gantry
