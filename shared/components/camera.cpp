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
        .field("deadZone", &Camera::deadZone,
               {.unit = "cells",
                .min = 0,
                .max = 1000,
                .help = "The box in which its target moves without moving it."})
        .field("lookAhead", &Camera::lookAhead,
               {.unit = "cells",
                .min = 0,
                .max = 100,
                .help = "How far it looks the way that its target is going."})
        .field("bounded", &Camera::bounded,
               {.help = "Keeps its frame between the two corners below."})
        .field("boundsMin", &Camera::boundsMin,
               {.unit = "cells", .help = "The bottom left of what it may show."})
        .field("boundsMax", &Camera::boundsMax,
               {.unit = "cells", .help = "The top right of what it may show."})
        .field("focus", &Camera::focus,
               {.unit = "cells", .help = "The middle of the picture.", .state = true})
        .field("anchor", &Camera::anchor,
               {.unit = "cells", .help = "The middle of the dead zone.", .state = true})
        .field("lead", &Camera::lead,
               {.unit = "cells", .help = "How far ahead it is looking.", .state = true})
        .field("zoom", &Camera::zoom,
               {.unit = "cells", .help = "What a zone has added to its height.", .state = true});
}

} // namespace gantry
