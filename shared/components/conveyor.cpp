#include "shared/components/conveyor.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeConveyor() {
    return Describe<Conveyor>("Conveyor", Category::Physics,
                              "Moves whatever stands on it sideways.")
        .field("speed", &Conveyor::speed,
               {.unit = "cells/s",
                .min = -200,
                .max = 200,
                .help = "Forwards, the way that it faces."})
        .needs("Collidable")
        .switchable();
}

} // namespace gantry
