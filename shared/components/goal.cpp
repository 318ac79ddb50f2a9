#include "shared/components/goal.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeGoal() {
    return Describe<Goal>("Goal", Category::Gameplay, "Wins the level when the player touches it.")
        .field("size", &Goal::size,
               {.unit = "cells", .min = 0, .help = "The area that wins, before scale."});
}

} // namespace gantry
