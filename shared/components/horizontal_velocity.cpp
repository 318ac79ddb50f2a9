#include "shared/components/horizontal_velocity.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeHorizontalVelocity() {
    return Describe<HorizontalVelocity>("HorizontalVelocity", Category::Physics,
                                        "Slides sideways until friction or a wall stops it.")
        .field("velocity", &HorizontalVelocity::velocity,
               {.unit = "cells/s", .min = -10'000, .max = 10'000, .help = "Speed to the right."})
        .field("friction", &HorizontalVelocity::friction,
               {.unit = "cells/s²",
                .min = 0,
                .max = 10'000,
                .help = "How quickly it slows, except while it falls."})
        .activity(Activity::Moving);
}

} // namespace gantry
