#pragma once

#include "shared/core/fixed.h"

namespace gantry {

struct ComponentType;

/// Launches whatever lands on an entity.
struct Bouncer {
    Fixed speed = 36_fx;
};

ComponentType describeBouncer();

} // namespace gantry
