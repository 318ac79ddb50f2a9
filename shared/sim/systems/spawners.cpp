#include "shared/components/spawned.h"
#include "shared/components/spawner.h"
#include "shared/sim/power.h"
#include "shared/sim/systems/systems.h"

namespace gantry {

void runSpawners(const Tick& tick) {
    World& world = tick.world;
    std::map<Entity, int> alive;
    world.each<Spawned>([&](Entity, const Spawned& spawned) {
        if (world.has<Spawner>(spawned.source)) {
            ++alive[spawned.source];
        }
    });
    world.each<Spawner>([&](Entity entity, Spawner& spawner) {
        const bool isSpent = spawner.count > 0 && spawner.made >= spawner.count;
        if (isSpent || !isOn(world, entity) || alive[entity] >= spawner.maxAlive) {
            return;
        }
        const int wait = spawner.made == 0 ? spawner.delay : spawner.interval - 1;
        const Spawn request{.prefab = spawner.prefab,
                            .position = positionOf(world, entity),
                            .source = entity,
                            .path = spawner.path};
        if (spawner.waited < wait) {
            ++spawner.waited;
        } else if (hasRoomFor(tick.level, tick.space, request)) {
            tick.spawns.push_back(request);
            tick.announce(EventKind::Spawn, entity);
            spawner.waited = 0;
            spawner.made = std::min(spawner.made, std::numeric_limits<int>::max() - 1) + 1;
        }
    });
}

} // namespace gantry
