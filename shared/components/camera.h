#pragma once

#include "shared/core/entity.h"
#include "shared/core/geometry.h"

namespace gantry {

struct ComponentType;

/// What the player sees. Of several, the one whose id sorts first is used. Its frame, which the
/// simulation goes by, is 16:9 whatever the window.
struct Camera {
    Fixed height = 14_fx;
    Fixed fieldOfView = 24_fx;
    bool follow = true;
    Entity target;
    Vec2 offset{0_fx, 1.5_fx};
    Fixed followSpeed = 6_fx;
    Vec2 deadZone{2_fx, 4_fx};
    Fixed lookAhead = 2_fx;
    bool bounded = false;
    Vec2 boundsMin;
    Vec2 boundsMax{100_fx, 30_fx};

    Vec2 focus; ///< Apart from the Transform, so that a Camera can sit on what it follows.
    Vec2 anchor;
    Fixed lead;
    Fixed zoom;
};

ComponentType describeCamera();

} // namespace gantry
