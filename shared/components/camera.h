#pragma once

#include "shared/core/entity.h"
#include "shared/core/geometry.h"

namespace gantry {

struct ComponentType;

/// What the player sees. Of several, the one whose id sorts first is used.
struct Camera {
    Fixed height = 14_fx;
    Fixed fieldOfView = 24_fx;
    bool follow = true;
    Entity target;
    Vec2 offset{0_fx, 1.5_fx};
    Fixed followSpeed = 6_fx;
    /// Kept apart from the Transform, so that a Camera can sit on the entity that it follows.
    Vec2 focus;
};

ComponentType describeCamera();

} // namespace gantry
