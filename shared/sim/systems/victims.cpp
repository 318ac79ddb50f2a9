#include "shared/sim/systems/victims.h"

#include "shared/components/breakable.h"
#include "shared/components/health.h"
#include "shared/components/switch.h"
#include "shared/sim/power.h"
#include "shared/sim/sort_unique.h"

namespace gantry {

Victims::Victims(const Tick& tick) : tick_(tick) {
    const World& world = tick.world;
    tick.hitboxGrid.reset(world.count<Health>() + world.count<Breakable>() + world.count<Switch>());
    const auto enlist = [&](Entity entity, const auto&) {
        if (!isAsleep(world, entity)) {
            tick.hitboxGrid.insert(entity, hitboxOf(world, entity));
        }
    };
    world.each<Health>(enlist);
    world.each<Breakable>(enlist);
    world.each<Switch>(enlist);
}

std::vector<Entity> Victims::touching(const Box& area) const {
    std::vector<Entity> found;
    tick_.hitboxGrid.query(area, [&](Entity entity) {
        if (hitboxOf(tick_.world, entity).touches(area)) {
            found.push_back(entity);
        }
    });
    sortUnique(found);
    return found;
}

std::vector<Entity> Victims::touching(Entity entity) const {
    const World& world = tick_.world;
    std::vector<Entity> found = touching(hitboxOf(world, entity));
    if (const auto box = colliderOf(world, entity)) {
        tick_.space.eachBody(*box, {entity, {}}, [&](const Obstacle& other) {
            for (const Entity body : {other.entity, carrierOf(world, other.entity)}) {
                if (body && !isAsleep(world, body) && isTouching(world, body, entity)) {
                    found.push_back(body);
                }
            }
        });
    }
    std::erase(found, entity);
    sortUnique(found);
    return found;
}

} // namespace gantry
