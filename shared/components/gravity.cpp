#include "shared/components/gravity.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeGravity() {
    return Describe<Gravity>("Gravity", Category::Physics,
                             "Falls until it lands on something solid.")
        .field(
            "acceleration", &Gravity::acceleration,
            {.unit = "cells/s²", .min = 0, .max = 10'000, .help = "How quickly it gathers speed."})
        .field("maxFallSpeed", &Gravity::maxFallSpeed,
               {.unit = "cells/s",
                .min = 0,
                .max = 10'000,
                .help = "It never falls faster than this."})
        .field("yVelocity", &Gravity::yVelocity,
               {.unit = "cells/s", .min = -10'000, .max = 10'000, .help = "Upward speed."})
        .field("weight", &Gravity::weight,
               {.min = 0, .max = 10'000, .help = "What it puts on a pressure plate."})
        .field("pull", &Gravity::pull,
               {.min = 0,
                .max = 1,
                .help = "The share of gravity that acts in this tick.",
                .state = true})
        .field("support", &Gravity::support,
               {.help = "The moving body that it rides on.", .state = true})
        .field("grounded", &Gravity::grounded,
               {.help = "Whether it stands on something.", .state = true})
        .needs("Collidable")
        .activity(Activity::Moving);
}

} // namespace gantry
