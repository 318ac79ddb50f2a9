#include "shared/components/projectile.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeProjectile() {
    return Describe<Projectile>(
               "Projectile", Category::Combat,
               "Flies straight until it hits something. Give it Damage to make that "
               "hurt.")
        .field("speed", &Projectile::speed,
               {.unit = "cells/s",
                .min = 0,
                .max = 10'000,
                .help = "However fast, it passes through nothing."})
        .field(
            "lifetime", &Projectile::lifetime,
            {.unit = "ticks", .min = 1, .max = 3600, .help = "How long it flies before it fades."})
        .field("angle", &Projectile::angle,
               {.unit = "°",
                .min = -180,
                .max = 180,
                .help = "Upwards from the way that it faces. A Weapon sets this."})
        .field("owner", &Projectile::owner,
               {.help = "Who shot it, and is not in its way.", .state = true})
        .field("age", &Projectile::age,
               {.unit = "ticks", .help = "How long it has flown.", .state = true})
        .activity(Activity::Moving);
}

} // namespace gantry
