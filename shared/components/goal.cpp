#include "shared/components/goal.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeGoal() {
    return Describe<Goal>("Goal", Category::Gameplay,
                          "Wins the level when the player touches it, unless a signal has it off.")
        .field("size", &Goal::size,
               {.unit = "cells", .min = 0, .help = "The area that wins, before scale."})
        .field("needsTouch", &Goal::needsTouch,
               {.help = "Without this it wins as soon as it is on."})
        .asset("next", &Goal::next, AssetKind::Level,
               {.help = "The level that it leads to. Empty is the next in the project's list.",
                .optional = true})
        .switchable();
}

} // namespace gantry
