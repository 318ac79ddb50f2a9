#include "shared/components/aim.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeAim() {
    return Describe<Aim>("Aim", Category::Combat,
                         "Turns towards the nearest opponent. Its Beam and aimed shots follow, as "
                         "does its model's \"aim\" node.")
        .field("turnSpeed", &Aim::turnSpeed,
               {.unit = "°/s", .min = 0, .max = 21'600, .help = "How quickly it turns."})
        .field("range", &Aim::range,
               {.unit = "cells", .min = 0, .max = 1000, .help = "How near an opponent must be."})
        .field("angle", &Aim::angle,
               {.unit = "°", .help = "Anticlockwise from the right.", .state = true})
        .field("started", &Aim::started,
               {.help = "Whether it has taken its first angle from its Facing.", .state = true})
        .switchable();
}

} // namespace gantry
