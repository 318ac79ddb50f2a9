#pragma once

#include "shared/core/fixed.h"

namespace gantry {

struct ComponentType;

/// A direction that follows the nearest opponent.
struct Aim {
    Fixed turnSpeed = 180_fx;
    Fixed range = 24_fx;

    Fixed angle;
    bool started = false;
};

ComponentType describeAim();

} // namespace gantry
