#include "shared/components/camera_zone.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeCameraZone() {
    return Describe<CameraZone>("CameraZone", Category::Look,
                                "Changes the camera while its target is in this Hitbox.")
        .field("height", &CameraZone::height,
               {.unit = "cells",
                .min = 0,
                .max = 1000,
                .help = "How much fits from top to bottom. Zero keeps the camera's own."})
        .field("confine", &CameraZone::confine,
               {.help = "Keeps the picture inside the zone, or centred on it if that is smaller."})
        .needs("Hitbox")
        .switchable();
}

} // namespace gantry
