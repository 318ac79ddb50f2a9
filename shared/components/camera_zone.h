#pragma once

#include "shared/core/fixed.h"

namespace gantry {

struct ComponentType;

/// Changes the camera while its target is in this Hitbox.
struct CameraZone {
    Fixed height;
    bool confine = true;
};

ComponentType describeCameraZone();

} // namespace gantry
