#include "shared/components/breakable.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeBreakable() {
    return Describe<Breakable>(
               "Breakable", Category::Combat,
               "Breaks when it is shot or struck, or is thrown at something that can be "
               "hurt.")
        .field("headBump", &Breakable::headBump,
               {.help = "Also breaks when something jumps into it from below."})
        .field("crumbleTime", &Breakable::crumbleTime,
               {.unit = "ticks",
                .min = 0,
                .max = 3600,
                .help = "Breaks this long after something steps on it. Zero is never."})
        .field("crumbled", &Breakable::crumbled,
               {.unit = "ticks", .help = "How long it has been crumbling.", .state = true})
        .field("broken", &Breakable::broken,
               {.help = "It goes at the end of this tick.", .state = true});
}

} // namespace gantry
