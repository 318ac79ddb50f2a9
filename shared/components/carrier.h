#pragma once

#include "shared/core/entity.h"
#include "shared/core/geometry.h"

namespace gantry {

struct ComponentType;

/// Picks up a Pickupable and holds it overhead. The two then move and collide as one.
struct Carrier {
    Fixed reach = 0.75_fx;
    Vec2 throwVelocity{16_fx, 14_fx};
    Entity load;
};

ComponentType describeCarrier();

} // namespace gantry
