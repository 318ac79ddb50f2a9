#include "shared/components/ship.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeShip() {
    return Describe<Ship>("Ship", Category::Control,
                          "Flies up, down, forwards and back when a controller tells it to.")
        .field("speed", &Ship::speed,
               {.unit = "cells/s", .min = 0, .max = 1000, .help = "Its top speed."})
        .field("acceleration", &Ship::acceleration,
               {.unit = "cells/s²",
                .min = 0,
                .max = 10'000,
                .help = "How quickly it starts and stops."})
        .field("screenDirections", &Ship::screenDirections,
               {.help = "Right and Left mean the same whichever way it faces, instead of forwards"
                        " and back."})
        .field("bank", &Ship::bank,
               {.unit = "°",
                .min = 0,
                .max = 90,
                .help = "How far its model rolls as it climbs or dives."})
        .field("velocity", &Ship::velocity,
               {.unit = "cells/s", .help = "Speed to the right and upwards.", .state = true})
        .activity(Activity::Moving);
}

} // namespace gantry
