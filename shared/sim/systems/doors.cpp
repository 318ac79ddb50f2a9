#include "shared/components/door.h"
#include "shared/components/lock.h"
#include "shared/sim/power.h"
#include "shared/sim/systems/systems.h"

namespace gantry {
namespace {

bool isPassable(const Door& door, int opened) {
    return opened * 2 > door.time;
}

/// Makes it solid again, unless something is in the doorway.
bool shut(const Tick& tick, Entity entity, const Door& door) {
    if (door.size == Vec2{}) {
        return true;
    }
    const Box box = boxAt(*tick.seen().get<Transform>(entity), door.size);
    // One that was built into a wall may close there, but none may end up in a wall by moving.
    bool isBlocked = door.wasClear && !tick.space.isClearOfFixtures(box);
    tick.space.eachBody(box, {entity, {}}, [&](const Obstacle& body) {
        isBlocked = isBlocked || (body.contains(box) && !tick.world.has<Door>(body.entity));
    });
    if (!isBlocked) {
        tick.world.add<Collidable>(entity, door.size);
    }
    return !isBlocked;
}

} // namespace

void moveDoors(const Tick& tick) {
    World& world = tick.world;
    world.each<Door, Transform>([&](Entity entity, Door& door, const Transform&) {
        const auto* lock = world.get<Lock>(entity);
        const bool opens = isSignalled(world, entity) || (lock && lock->unlocked);
        const int opened = std::clamp(door.opened + (opens ? 1 : -1), 0, door.time);
        const auto* collidable = tick.seen().get<Collidable>(entity);
        if (isPassable(door, opened) && collidable) {
            door.size = collidable->size;
            door.wasClear = tick.space.isClearOfFixtures(extentOf(world, entity));
            world.remove<Collidable>(entity);
        } else if (!isPassable(door, opened) && !collidable && !shut(tick, entity, door)) {
            return;
        }
        if (opened != door.opened && (door.opened == 0 || door.opened == door.time)) {
            tick.announce(EventKind::Door, entity);
        }
        door.opened = opened;
    });
}

} // namespace gantry
