#pragma once

#include "shared/core/fixed.h"

namespace gantry {

struct ComponentType;

/// Sets off its Signal while enough weight rests on it.
struct PressurePlate {
    Fixed weight = 1_fx;
};

ComponentType describePressurePlate();

} // namespace gantry
