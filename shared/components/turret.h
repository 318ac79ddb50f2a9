#pragma once

#include "shared/core/fixed.h"

namespace gantry {

struct ComponentType;

/// A controller that only pulls the trigger, so it mixes with any that moves.
struct Turret {
    Fixed range = 12_fx;
    bool needsSight = true;
};

ComponentType describeTurret();

} // namespace gantry
