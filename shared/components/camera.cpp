#include "shared/components/camera.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeCamera() {
    return Describe<Camera>(
               "Camera", Category::Look,
               "Frames the game. A level without one gets one that follows the player.")
        .field("height", &Camera::height,
               {.unit = "cells",
                .min = 1,
                .max = 1000,
                .help = "How much of the level fits from top to bottom."})
        .field("fieldOfView", &Camera::fieldOfView,
               {.unit = "°",
                .min = 0,
                .max = 90,
                .help = "More gives deeper perspective. Zero is flat."})
        .field("follow", &Camera::follow,
               {.help = "Follows its target, instead of staying where it is."})
        .field("target", &Camera::target,
               {.help = "What it follows. With none, it follows the player."})
        .field("offset", &Camera::offset,
               {.unit = "cells",
                .min = -1000,
                .max = 1000,
                .help = "Where it looks, from its target."})
        .field("followSpeed", &Camera::followSpeed,
               {.unit = "/s",
                .min = 0,
                .max = 60,
                .help = "How quickly it catches up. At 60 it never lags."})
        .field("focus", &Camera::focus,
               {.unit = "cells", .help = "The middle of the picture.", .state = true});
}

} // namespace gantry
