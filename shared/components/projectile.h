#pragma once

#include "shared/core/entity.h"
#include "shared/core/fixed.h"

#include <cstdint>

namespace gantry {

struct ComponentType;

/// A shot. Its whole path is tested in each tick.
struct Projectile {
    Fixed speed = 24_fx;
    std::int32_t lifetime = 120;
    Fixed angle;

    Entity owner;
    std::int32_t age = 0;
};

ComponentType describeProjectile();

} // namespace gantry
