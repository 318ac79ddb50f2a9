#pragma once

#include "shared/core/geometry.h"
#include "shared/schema/constants.h"

#include <cstdint>

namespace gantry {

struct ComponentType;

enum class Pattern : std::uint8_t { Forward, Aimed, Ring };

/// Spawns projectiles.
struct Weapon {
    Text projectile;
    bool automatic = false;
    Fixed rate = 6_fx;
    Pattern pattern = Pattern::Forward;
    std::int32_t shots = 1;
    Fixed spread = 10_fx;
    Fixed spin;
    std::int32_t shotsPerPower = 0;
    Vec2 offset;
    Fixed muzzle = 0.5_fx;

    Fixed cooldown;
    Fixed turned;
};

ComponentType describeWeapon();

} // namespace gantry
