#include "shared/components/team.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeTeam() {
    return Describe<Team>("Team", Category::Combat,
                          "Says whose side it is on. Without one, only what has a PlayerController "
                          "is on the player's.")
        .choice("side", &Team::side, {"player", "enemy", "none"},
                {.help = "One side cannot hurt itself. None hurts, and is hurt by, everything."});
}

} // namespace gantry
