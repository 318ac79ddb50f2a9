#include "shared/components/arrived.h"
#include "shared/components/camera.h"
#include "shared/components/checkpoint.h"
#include "shared/components/health.h"
#include "shared/components/respawning.h"
#include "shared/components/scroller.h"
#include "shared/components/teleporter.h"
#include "shared/sim/frame.h"
#include "shared/sim/motion.h"
#include "shared/sim/power.h"
#include "shared/sim/systems/systems.h"

#include <set>

// Going somewhere at once: through a teleporter, or back to life.

namespace gantry {
namespace {

/// The offsets that would put a body at `place`, best first: standing in it, then on top of it.
/// One that flies goes to the middle instead.
std::array<Vec2, 2> waysTo(const World& world, Entity entity, Entity place) {
    const Box body = extentOf(world, entity);
    const Box area = hitboxOf(world, place);
    const Vec2 centred = centreOf(world, place) - centreOf(world, entity);
    return {world.has<Gravity>(entity) ? Vec2{centred.x, area.min.y - body.min.y} : centred,
            Vec2{centred.x, area.max.y - body.min.y}};
}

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

/// Where a player who is back at its start might go instead, best first.
std::vector<Vec2> waysBackIntoPlay(const World& world, Entity entity) {
    const Entity checkpoint = world.progress().checkpoint;
    if (const auto* scroller = world.get<Scroller>(world.first<Camera>())) {
        // Its place in the frame, or the nearest above or below that is open.
        std::vector<Vec2> ways;
        const Box frame = cameraFrame(world);
        const Vec2 usual = centreOf(world, entity) + scroller->travelled;
        for (int cells = 0; cells <= frame.size().y.floor(); ++cells) {
            for (const Fixed rise : {Fixed::fromInt(cells), Fixed::fromInt(-cells)}) {
                if (usual.y + rise > frame.min.y && usual.y + rise < frame.max.y) {
                    ways.push_back(scroller->travelled + Vec2{{}, rise});
                }
            }
        }
        if (world.isAlive(checkpoint) && frame.touches(hitboxOf(world, checkpoint))) {
            ways.insert(ways.begin(), waysTo(world, entity, checkpoint)[0]);
        }
        return ways;
    }
    if (!world.isAlive(checkpoint)) {
        return {};
    }
    const auto ways = waysTo(world, entity, checkpoint);
    return {ways.begin(), ways.end()};
}

void bringBack(const Tick& tick, Entity entity) {
    World& world = tick.world;
    if (!tick.level.start.isAlive(entity)) {
        world.destroy(entity);
        return;
    }
    world.restore(entity, tick.level.start);
    for (const Vec2 offset : waysBackIntoPlay(world, entity)) {
        if (tick.space.isClearOfFixtures(extentOf(world, entity).moved(offset))) {
            tick.space.shift(entity, offset);
            break;
        }
    }
    tick.space.index(entity, extentOf(world, entity));
    if (auto* health = world.get<Health>(entity)) {
        health->invulnerableLeft = health->invulnerableTime;
    }
    world.remove<Respawning>(entity);
    tick.announce(EventKind::Respawn, entity);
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

void reachCheckpoints(const Tick& tick) {
    World& world = tick.world;
    Entity& latest = world.progress().checkpoint;
    world.each<Checkpoint>([&](Entity entity, const Checkpoint&) {
        const bool hasLeftLatest = !world.isAlive(latest) || !playerAt(world, latest);
        if (hasLeftLatest && isOn(world, entity) && playerAt(world, entity)) {
            latest = entity;
            tick.announce(EventKind::Checkpoint, entity);
        }
    });
}

void respawn(const Tick& tick) {
    tick.world.each<Respawning>([&](Entity entity, Respawning& respawning) {
        if (--respawning.ticksLeft <= 0) {
            bringBack(tick, entity);
        }
    });
}

} // namespace gantry
