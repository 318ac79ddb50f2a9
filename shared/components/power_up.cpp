#include "shared/components/power_up.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describePowerUp() {
    return Describe<PowerUp>("PowerUp", Category::Gameplay,
                             "Strengthens the player who collects it.")
        .field("power", &PowerUp::power,
               {.min = 0, .max = 9, .help = "Levels of weapon power. Losing a life costs one."})
        .field("health", &PowerUp::health,
               {.min = 0, .max = 1'000'000, .help = "Points of health that it gives back."})
        .field("lives", &PowerUp::lives, {.min = 0, .max = 999, .help = "Extra lives."})
        .needs("Collectible");
}

} // namespace gantry
