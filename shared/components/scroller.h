#pragma once

#include "shared/core/geometry.h"

namespace gantry {

struct ComponentType;

/// Moves a Camera steadily, and the player's ships with it, keeping them in its frame.
struct Scroller {
    Vec2 velocity{4_fx, 0_fx};
    Fixed distance;

    Vec2 travelled;
};

ComponentType describeScroller();

} // namespace gantry
