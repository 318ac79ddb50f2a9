#pragma once

#include "shared/core/entity.h"

namespace gantry {

struct ComponentType;

/// Has been teleported, and has not yet left where it came out.
struct Arrived {
    Entity place;
};

ComponentType describeArrived();

} // namespace gantry
