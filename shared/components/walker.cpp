#include "shared/components/walker.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeWalker() {
    return Describe<Walker>("Walker", Category::Control,
                            "Runs, jumps and climbs when a controller tells it to.")
        .field("runSpeed", &Walker::runSpeed,
               {.unit = "cells/s", .min = 0, .max = 1000, .help = "Its top speed."})
        .field("carrySpeed", &Walker::carrySpeed,
               {.unit = "cells/s", .min = 0, .max = 1000, .help = "Its top speed with a load."})
        .field("acceleration", &Walker::acceleration,
               {.unit = "cells/s²",
                .min = 0,
                .max = 10'000,
                .help = "How quickly it starts and stops."})
        .field(
            "airControl", &Walker::airControl,
            {.min = 0, .max = 1, .help = "The share of its acceleration that it has in the air."})
        .field("jumpSpeed", &Walker::jumpSpeed,
               {.unit = "cells/s", .min = 0, .max = 1000, .help = "Upward speed of a jump."})
        .field("jumpHold", &Walker::jumpHold,
               {.unit = "ticks",
                .min = 0,
                .max = 600,
                .help = "How long holding Jump keeps that speed."})
        .field("coyoteTime", &Walker::coyoteTime,
               {.unit = "ticks",
                .min = 0,
                .max = 60,
                .help = "How long after leaving a ledge it can still jump."})
        .field("jumpBuffer", &Walker::jumpBuffer,
               {.unit = "ticks",
                .min = 0,
                .max = 60,
                .help = "How long before landing a press of Jump still counts."})
        .field("climbSpeed", &Walker::climbSpeed,
               {.unit = "cells/s", .min = 0, .max = 1000, .help = "Its speed on a ladder."})
        .field("airJumps", &Walker::airJumps,
               {.min = 0,
                .max = 100,
                .help = "How many more times it can jump before landing. One is a double jump."})
        .field("wallJump", &Walker::wallJump, {.help = "Jumps off walls."})
        .field("dash", &Walker::dash, {.help = "Fire dashes forwards, once between landings."})
        .field("dashSpeed", &Walker::dashSpeed,
               {.unit = "cells/s", .min = 0, .max = 1000, .help = "The speed of a dash."})
        .field("dashTime", &Walker::dashTime,
               {.unit = "ticks", .min = 1, .max = 600, .help = "How long a dash lasts."})
        .field("velocity", &Walker::velocity,
               {.unit = "cells/s", .help = "Speed to the right.", .state = true})
        .field("holdLeft", &Walker::holdLeft,
               {.unit = "ticks", .help = "What remains of the jump hold.", .state = true})
        .field("coyoteLeft", &Walker::coyoteLeft,
               {.unit = "ticks", .help = "What remains of the coyote time.", .state = true})
        .field("bufferLeft", &Walker::bufferLeft,
               {.unit = "ticks", .help = "What remains of the jump buffer.", .state = true})
        .field("climbing", &Walker::climbing, {.help = "Whether it is on a ladder.", .state = true})
        .field("airJumpsUsed", &Walker::airJumpsUsed,
               {.help = "Since it last landed.", .state = true})
        .field("dashUsed", &Walker::dashUsed, {.help = "Since it last landed.", .state = true})
        .field("dashLeft", &Walker::dashLeft,
               {.unit = "ticks", .help = "What remains of a dash.", .state = true})
        .field("kickLeft", &Walker::kickLeft,
               {.unit = "ticks",
                .help = "How long a wall jump or a blow still steers it.",
                .state = true})
        .needs("Collidable")
        .needs("Gravity")
        .activity(Activity::Moving);
}

} // namespace gantry
