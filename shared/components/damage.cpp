#include "shared/components/damage.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeDamage() {
    return Describe<Damage>("Damage", Category::Combat, "Hurts the opponents that it touches.")
        .field("amount", &Damage::amount,
               {.min = 0, .max = 1'000'000, .help = "The points of health that it takes."})
        .field("knockBack", &Damage::knockBack,
               {.unit = "cells/s",
                .min = 0,
                .max = 200,
                .help = "The speed at which the victim is thrown back."})
        .field("smashes", &Damage::smashes,
               {.help = "Breaks the Breakable things that it touches."})
        .switchable();
}

} // namespace gantry
