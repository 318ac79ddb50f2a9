#pragma once

#include "shared/core/entity.h"
#include "shared/core/fixed.h"

#include <cstdint>

namespace gantry {

struct ComponentType;

/// Lets a Carrier lift and throw an entity.
struct Pickupable {
    std::int32_t damage = 1;

    Entity carrier;
    Entity thrower;
    Fixed thrownVelocity; ///< Unless the entity has a HorizontalVelocity to take it.
};

ComponentType describePickupable();

} // namespace gantry
