#include "shared/components/pressure_plate.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describePressurePlate() {
    return Describe<PressurePlate>("PressurePlate", Category::Logic,
                                   "Sets off its Signal while enough weight rests on it.")
        .field("weight", &PressurePlate::weight,
               {.min = 0.001,
                .max = 10'000,
                .help = "How much it takes. Stacks and loads add up, and a crate weighs 1."})
        .needs("Signal")
        .switchable();
}

} // namespace gantry
