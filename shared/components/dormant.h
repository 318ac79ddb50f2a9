#pragma once

#include "shared/core/fixed.h"

namespace gantry {

struct ComponentType;

/// Is off, harmless and safe until the camera comes near.
struct Dormant {
    Fixed margin = 2_fx;
    bool vanishes = false;

    bool awake = false;
};

ComponentType describeDormant();

} // namespace gantry
