#include "shared/components/patrol.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describePatrol() {
    return Describe<Patrol>("Patrol", Category::Control, "Goes to and fro, turning at walls.")
        .field("range", &Patrol::range,
               {.unit = "cells",
                .min = 0,
                .max = 10'000,
                .help = "How far it strays from its start. Zero sets no limit."})
        .field("turnAtLedges", &Patrol::turnAtLedges, {.help = "Turns round rather than fall."})
        .field("vertical", &Patrol::vertical, {.help = "Goes up and down instead, as a ship can."})
        .field("heading", &Patrol::heading,
               {.help = "Which way it is going: 1 or -1, or 0 before it starts.", .state = true})
        .field("origin", &Patrol::origin,
               {.unit = "cells", .help = "Where it started, along its way.", .state = true})
        .switchable();
}

} // namespace gantry
