#include "shared/components/path_follower.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describePathFollower() {
    return Describe<PathFollower>(
               "PathFollower", Category::Physics,
               "Moves along a path while it is on, with its riders. It waits rather than"
               " crush anything.")
        .list("points", &PathFollower::points,
              {.unit = "cells",
               .min = -10'000,
               .max = 10'000,
               .help = "Where it goes, in order, measured from where it starts."})
        .field("speed", &PathFollower::speed,
               {.unit = "cells/s", .min = 0, .max = 200, .help = "How fast it moves."})
        .choice("mode", &PathFollower::mode,
                {"back-and-forth", "loop", "once", "shuttle", "vanish"},
                {.help = "What it does after the last point. A shuttle waits there, and goes home "
                         "when it is turned off."})
        .field("wait", &PathFollower::wait,
               {.unit = "ticks", .min = 0, .max = 3600, .help = "How long it rests at each point."})
        .field("curved", &PathFollower::curved,
               {.help = "Goes through the points in a curve, and rests only at the ends."})
        .field("travelled", &PathFollower::travelled,
               {.unit = "cells", .help = "Where it is, from where it started.", .state = true})
        .field("stop", &PathFollower::stop,
               {.help = "The corner of the path that it is heading for.", .state = true})
        .field("returning", &PathFollower::returning,
               {.help = "Whether it is on the way back.", .state = true})
        .field("waitLeft", &PathFollower::waitLeft,
               {.unit = "ticks", .help = "What remains of its rest.", .state = true})
        .switchable()
        .activity(Activity::Moving);
}

} // namespace gantry
