#pragma once

#include "shared/core/entity.h"
#include "shared/core/fixed.h"

namespace gantry {

struct ComponentType;

/// Lets a Carrier lift and throw an entity.
struct Pickupable {
    Entity carrier;
    /// A throw's sideways speed lives here unless the entity has a HorizontalVelocity to take it.
    Fixed thrownVelocity;
};

ComponentType describePickupable();

} // namespace gantry
