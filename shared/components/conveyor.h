#pragma once

#include "shared/core/fixed.h"

namespace gantry {

struct ComponentType;

/// Moves whatever stands on an entity sideways.
struct Conveyor {
    Fixed speed = 4_fx;
};

ComponentType describeConveyor();

} // namespace gantry
