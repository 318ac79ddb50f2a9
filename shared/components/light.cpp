#include "shared/components/light.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeLight() {
    return Describe<Light>("Light", Category::Look, "Lights what is near it, while it is on.")
        .field("colour", &Light::colour, {.help = "The colour of its light."})
        .field("intensity", &Light::intensity, {.min = 0, .max = 16, .help = "How bright it is."})
        .field("range", &Light::range,
               {.unit = "cells", .min = 0, .max = 100, .help = "How far it reaches."})
        .field("offset", &Light::offset,
               {.unit = "cells", .min = -1000, .max = 1000, .help = "From the entity's centre."})
        .switchable()
        .activity(Activity::Inert);
}

} // namespace gantry
