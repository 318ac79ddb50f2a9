#include "shared/components/bouncer.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeBouncer() {
    return Describe<Bouncer>("Bouncer", Category::Physics, "Launches whatever lands on it.")
        .field(
            "speed", &Bouncer::speed,
            {.unit = "cells/s", .min = 0, .max = 1000, .help = "The upward speed that it gives."})
        .needs("Collidable")
        .switchable();
}

} // namespace gantry
