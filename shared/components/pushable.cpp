#include "shared/components/pushable.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describePushable() {
    return Describe<Pushable>("Pushable", Category::Physics,
                              "Moves when something walks or slides into it.")
        .field("speed", &Pushable::speed,
               {.unit = "cells/s",
                .min = 0,
                .max = 1000,
                .help = "The fastest that it can be pushed."})
        .needs("Collidable")
        .needs("HorizontalVelocity");
}

} // namespace gantry
