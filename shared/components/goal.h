#pragma once

#include "shared/core/geometry.h"
#include "shared/schema/constants.h"

namespace gantry {

struct ComponentType;

/// Wins the level when an entity with a PlayerController touches it.
struct Goal {
    Vec2 size{1_fx, 2_fx};
    bool needsTouch = true;
    Text next;
};

ComponentType describeGoal();

} // namespace gantry
