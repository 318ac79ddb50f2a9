#pragma once

#include "shared/schema/constants.h"

#include <cstdint>

namespace gantry {

struct ComponentType;

/// Gives score, and may leave a prefab behind, when it is destroyed or collected.
struct Reward {
    std::int32_t score = 100;
    Text drop;
    std::int32_t chance = 100;
};

ComponentType describeReward();

} // namespace gantry
