#pragma once

#include "shared/core/fixed.h"

namespace gantry {

struct ComponentType;

/// Turns a push into the entity's HorizontalVelocity. Without one, a push does nothing.
struct Pushable {
    Fixed speed = 5_fx;
};

ComponentType describePushable();

} // namespace gantry
