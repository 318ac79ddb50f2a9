#pragma once

#include "shared/core/fixed.h"

#include <cstdint>

namespace gantry {

struct ComponentType;

/// Hurts on contact. With a Projectile it hurts what that hits instead.
struct Damage {
    std::int32_t amount = 1;
    Fixed knockBack = 10_fx;
    bool smashes = false;
};

ComponentType describeDamage();

} // namespace gantry
