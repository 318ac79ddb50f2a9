#pragma once

#include "shared/core/geometry.h"

namespace gantry {

struct ComponentType;

/// Flies as the entity's Intent asks.
struct Ship {
    Fixed speed = 12_fx;
    Fixed acceleration = 120_fx;
    bool screenDirections = false;
    Fixed bank = 30_fx;

    Vec2 velocity;
};

ComponentType describeShip();

} // namespace gantry
