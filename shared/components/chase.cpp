#include "shared/components/chase.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeChase() {
    return Describe<Chase>("Chase", Category::Control, "Goes after the nearest opponent.")
        .field("range", &Chase::range,
               {.unit = "cells", .min = 0, .max = 1000, .help = "How near an opponent must be."})
        .field("distance", &Chase::distance,
               {.unit = "cells", .min = 0, .max = 1000, .help = "It stops when it is this near."})
        .field("needsSight", &Chase::needsSight,
               {.help = "Only chases what no wall or body hides."})
        .field("jumps", &Chase::jumps,
               {.help = "Jumps at walls and gaps, instead of stopping there."})
        .switchable();
}

} // namespace gantry
