#include "shared/components/emitter.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeEmitter() {
    return Describe<Emitter>("Emitter", Category::Look, "Gives off particles, while it is on.")
        .choice("effect", &Emitter::effect, {effectNames.begin(), effectNames.end()},
                {.help = "What they look like."})
        .field("rate", &Emitter::rate,
               {.unit = "/s", .min = 0, .max = 200, .help = "Particles each second."})
        .field("angle", &Emitter::angle,
               {.unit = "°",
                .min = -180,
                .max = 180,
                .help = "Where they go, upwards from the way that it faces."})
        .field("size", &Emitter::size,
               {.min = 0, .max = 16, .help = "Multiplies their size and speed."})
        .field("tint", &Emitter::tint, {.help = "Dyes them."})
        .field("offset", &Emitter::offset,
               {.unit = "cells", .min = -1000, .max = 1000, .help = "From the entity's centre."})
        .switchable()
        .activity(Activity::Inert);
}

} // namespace gantry
