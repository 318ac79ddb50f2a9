#pragma once

#include <cstdint>

namespace gantry {

struct ComponentType;

/// Strengthens the player who collects it.
struct PowerUp {
    std::int32_t power = 1;
    std::int32_t health = 0;
    std::int32_t lives = 0;
};

ComponentType describePowerUp();

} // namespace gantry
