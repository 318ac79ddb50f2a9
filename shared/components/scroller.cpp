#include "shared/components/scroller.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeScroller() {
    return Describe<Scroller>(
               "Scroller", Category::Look,
               "Moves a Camera steadily, and the player's ships with it, keeping them in"
               " its frame.")
        .field(
            "velocity", &Scroller::velocity,
            {.unit = "cells/s", .min = -200, .max = 200, .help = "Speed to the right and upwards."})
        .field("distance", &Scroller::distance,
               {.unit = "cells",
                .min = 0,
                .max = 30'000,
                .help = "It stops after this far. Zero never stops."})
        .field("travelled", &Scroller::travelled,
               {.unit = "cells", .help = "Where it is, from where it started.", .state = true})
        .needs("Camera")
        .switchable()
        .activity(Activity::Moving);
}

} // namespace gantry
