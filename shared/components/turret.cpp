#include "shared/components/turret.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeTurret() {
    return Describe<Turret>("Turret", Category::Control,
                            "Fires its Weapon or Beam while an opponent is in range.")
        .field("range", &Turret::range,
               {.unit = "cells", .min = 0, .max = 1000, .help = "How near an opponent must be."})
        .field("needsSight", &Turret::needsSight,
               {.help = "Only fires at what no wall or body hides."})
        .switchable();
}

} // namespace gantry
