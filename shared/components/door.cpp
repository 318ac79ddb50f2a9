#include "shared/components/door.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeDoor() {
    return Describe<Door>("Door", Category::Physics,
                          "Solid until it is turned on or unlocked. It never closes on anything.")
        .field(
            "time", &Door::time,
            {.unit = "ticks", .min = 1, .max = 600, .help = "How long it takes to open or close."})
        .field("opened", &Door::opened,
               {.unit = "ticks", .help = "How far it has opened.", .state = true})
        .field("size", &Door::size,
               {.unit = "cells", .help = "The collider that it has while shut.", .state = true})
        .field("wasClear", &Door::wasClear,
               {.help = "Whether it was outside the terrain when it opened.", .state = true})
        .needs("Collidable")
        .switchable();
}

} // namespace gantry
