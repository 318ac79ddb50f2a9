#pragma once

#include "shared/core/geometry.h"
#include "shared/schema/constants.h"

#include <cstdint>

namespace gantry {

struct ComponentType;

/// Makes copies of a prefab while it is on: one at a time, or a wave along a path.
struct Spawner {
    Text prefab;
    std::int32_t count = 0;
    std::int32_t interval = 60;
    std::int32_t delay = 0;
    std::int32_t maxAlive = 10;
    ListOf<Vec2> path;

    std::int32_t made = 0;
    std::int32_t waited = 0;
};

ComponentType describeSpawner();

} // namespace gantry
