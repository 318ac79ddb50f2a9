#include "shared/components/intent.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeIntent() {
    return Describe<Intent>("Intent", Category::Internal, "What its controller wants in this tick.")
        .field("moveX", &Intent::moveX, {.min = -1, .max = 1, .help = "Right or left."})
        .field("moveY", &Intent::moveY, {.min = -1, .max = 1, .help = "Up or down."})
        .field("jumpHeld", &Intent::jumpHeld, {.help = "Keeps a jump going."})
        .field("jump", &Intent::jump, {.help = "Starts a jump."})
        .field("grab", &Intent::grab, {.help = "Picks up, throws or puts down."});
}

} // namespace gantry
