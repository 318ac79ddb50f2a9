#include "shared/components/dormant.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeDormant() {
    return Describe<Dormant>("Dormant", Category::Gameplay,
                             "Is off, harmless and safe until the camera comes near.")
        .field("margin", &Dormant::margin,
               {.unit = "cells",
                .min = -1000,
                .max = 1000,
                .help = "How far outside the camera's frame it wakes."})
        .field("vanishes", &Dormant::vanishes,
               {.help = "Is removed once it is well outside the frame again."})
        .field("awake", &Dormant::awake, {.help = "Whether the camera has come.", .state = true});
}

} // namespace gantry
