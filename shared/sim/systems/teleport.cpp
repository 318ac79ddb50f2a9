#include "shared/components/arrived.h"
#include "shared/components/teleporter.h"
#include "shared/sim/motion.h"
#include "shared/sim/power.h"
#include "shared/sim/systems/ground.h"
#include "shared/sim/systems/systems.h"

#include <set>

namespace gantry {
namespace {

std::set<Entity> travellersAt(const Tick& tick, Entity entity, const Teleporter& teleporter) {
    const World& world = tick.world;
    std::set<Entity> found;
    if (const Entity player = playerAt(world, entity)) {
        found.insert(player);
    }
    tick.space.eachBody(hitboxOf(world, entity), {entity, {}}, [&](const Obstacle& body) {
        if (!teleporter.playerOnly && world.has<Gravity>(body.entity)) {
            found.insert(body.entity);
        }
    });
    std::erase_if(found, [&](Entity body) {
        const bool wants =
            teleporter.automatic ? !world.has<Arrived>(body) : intentOf(world, body).use;
        return !wants || isHeld(world, body) || body == teleporter.destination;
    });
    return found;
}

bool send(const Tick& tick, Entity entity, Entity destination) {
    World& world = tick.world;
    for (const Vec2 offset : waysTo(world, entity, destination)) {
        if (tick.space.isFree(extentOf(world, entity).moved(offset),
                              {entity, loadOf(world, entity)})) {
            tick.announce(EventKind::Teleport, entity);
            carryTo(tick.space, entity, offset);
            tick.announce(EventKind::Teleport, entity);
            if (auto* arrived = world.get<Arrived>(entity)) {
                arrived->place = destination;
            } else {
                world.add<Arrived>(entity, destination);
            }
            return true;
        }
    }
    return false;
}

} // namespace

void teleport(const Tick& tick) {
    World& world = tick.world;
    std::set<Entity> sent;
    world.each<Teleporter>([&](Entity entity, const Teleporter& teleporter) {
        if (!isOn(world, entity) || !world.isAlive(teleporter.destination)) {
            return;
        }
        for (const Entity body : travellersAt(tick, entity, teleporter)) {
            if (!sent.contains(body) && send(tick, body, teleporter.destination)) {
                sent.insert(body);
            }
        }
    });
    world.each<Arrived>([&](Entity entity, const Arrived& arrived) {
        if (!hitboxOf(world, arrived.place).touches(hitboxOf(world, entity))) {
            world.remove<Arrived>(entity);
        }
    });
}

} // namespace gantry
