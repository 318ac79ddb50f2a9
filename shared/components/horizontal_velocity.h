#pragma once

#include "shared/core/fixed.h"

namespace gantry {

struct ComponentType;

/// Slides an entity sideways until friction or a wall stops it.
struct HorizontalVelocity {
    Fixed velocity;
    Fixed friction = 40_fx;
};

ComponentType describeHorizontalVelocity();

} // namespace gantry
