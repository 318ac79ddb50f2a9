#include "shared/sim/sides.h"

#include "shared/components/player_controller.h"
#include "shared/sim/power.h"

namespace gantry {

Side sideOf(const World& world, Entity entity) {
    for (const Entity part : lineageOf(world, entity)) {
        if (const auto* team = world.get<Team>(part)) {
            return team->side;
        }
        if (world.has<PlayerController>(part)) {
            return Side::Player;
        }
    }
    return Side::Enemy;
}

} // namespace gantry
