#include "shared/components/beam.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeBeam() {
    return Describe<Beam>("Beam", Category::Combat,
                          "A laser that hurts opponents, and stops at walls, crates and other "
                          "solids without Health.")
        .field("automatic", &Beam::automatic,
               {.help = "Fires whenever it is on, and needs no controller."})
        .field("damage", &Beam::damage,
               {.min = 0, .max = 1'000'000, .help = "The points of health that it takes."})
        .field("angle", &Beam::angle,
               {.unit = "°",
                .min = -180,
                .max = 180,
                .help = "Upwards from the way that it faces. An Aim overrules this."})
        .field("length", &Beam::length,
               {.unit = "cells", .min = 0, .max = 200, .help = "How far it can reach."})
        .field("width", &Beam::width,
               {.unit = "cells", .min = 0, .max = 8, .help = "How thick it is."})
        .field("warnTime", &Beam::warnTime,
               {.unit = "ticks",
                .min = 0,
                .max = 3600,
                .help = "How long a harmless line shows before it fires."})
        .field("sweepSpeed", &Beam::sweepSpeed,
               {.unit = "°/s",
                .min = 0,
                .max = 21'600,
                .help = "The fastest that an Aim turns while it warns or fires."})
        .field("offset", &Beam::offset,
               {.unit = "cells",
                .min = -1000,
                .max = 1000,
                .help = "Its pivot: forwards, upwards and towards the viewer from the centre."})
        .field("muzzle", &Beam::muzzle,
               {.unit = "cells", .min = 0, .max = 100, .help = "How far from the pivot it starts."})
        .field("colour", &Beam::colour, {.help = "The colour of its light."})
        .field("charge", &Beam::charge,
               {.unit = "ticks",
                .help = "How long it has been wanted. It fires once this passes the warning time.",
                .state = true})
        .field("start", &Beam::start, {.unit = "cells", .help = "Where it starts.", .state = true})
        .field("end", &Beam::end, {.unit = "cells", .help = "Where it stops.", .state = true})
        .switchable();
}

} // namespace gantry
