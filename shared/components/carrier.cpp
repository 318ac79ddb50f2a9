#include "shared/components/carrier.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeCarrier() {
    return Describe<Carrier>("Carrier", Category::Control,
                             "Grab picks a thing up; again throws it, or with Down puts it down.")
        .field("reach", &Carrier::reach,
               {.unit = "cells", .min = 0, .max = 16, .help = "How far ahead it can grab."})
        .field("throwVelocity", &Carrier::throwVelocity,
               {.unit = "cells/s",
                .min = -1000,
                .max = 1000,
                .help = "A throw's speed, forwards and upwards."})
        .field("load", &Carrier::load, {.help = "What it holds.", .state = true})
        .needs("Collidable");
}

} // namespace gantry
