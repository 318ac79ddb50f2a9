#include "shared/components/intent.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeIntent() {
    return Describe<Intent>("Intent", Category::Internal, "What its controller wants in this tick.")
        .field("moveX", &Intent::moveX, {.min = -1, .max = 1, .help = "Right or left."})
        .field("moveY", &Intent::moveY, {.min = -1, .max = 1, .help = "Up or down."})
        .field(
            "speed", &Intent::speed,
            {.unit = "cells/s", .help = "In place of the body's own top speed, unless it is zero."})
        .field("relative", &Intent::relative,
               {.help = "Right means forwards, to a body that steers so."})
        .field("jumpHeld", &Intent::jumpHeld, {.help = "Keeps a jump going."})
        .field("fireHeld", &Intent::fireHeld, {.help = "Fires weapons and beams."})
        .field("jump", &Intent::jump, {.help = "Starts a jump."})
        .field("grab", &Intent::grab, {.help = "Picks up, throws or puts down."})
        .field("fire", &Intent::fire, {.help = "Dashes."})
        .field("use", &Intent::use, {.help = "Works a switch or a teleporter."});
}

} // namespace gantry
