#include "shared/components/horizontal_velocity.h"
#include "shared/sim/systems/systems.h"

#include <tuple>

namespace gantry {
namespace {

void setVelocity(World& world, Entity load, Vec2 velocity) {
    auto* sliding = world.get<HorizontalVelocity>(load);
    world.get<Pickupable>(load)->thrownVelocity = sliding ? Fixed{} : velocity.x;
    if (sliding) {
        sliding->velocity = velocity.x;
    }
    if (auto* gravity = world.get<Gravity>(load)) {
        gravity->launch(velocity.y);
    }
}

/// What could be lifted, best first: ahead by distance, then overhead, then underfoot.
std::vector<Entity> withinReach(const Tick& tick, Entity entity, const Box& box, Fixed reach) {
    const int facing = facingOf(tick.world, entity);
    std::vector<std::tuple<Fixed, Fixed, Entity>> ahead;
    tick.space.eachBody(box.grown({reach, {}}), {entity, {}}, [&](const Obstacle& other) {
        const auto gap = other.gapFrom(box, Axis::X, facing);
        // Not through a wall: the way to it must be open.
        if (gap && *gap <= reach &&
            abs(tick.space.sweep(box, Axis::X, *gap * facing, {entity, {}}).distance) == *gap) {
            ahead.emplace_back(*gap, -other.box.min.y, other.entity);
        }
    });
    std::ranges::sort(ahead);
    std::vector<Entity> found;
    found.reserve(ahead.size());
    for (const auto& candidate : ahead) {
        found.push_back(std::get<Entity>(candidate));
    }
    for (const int direction : {1, -1}) {
        std::ranges::copy(tick.space.touching(entity, Axis::Y, direction),
                          std::back_inserter(found));
    }
    return found;
}

/// Puts `load` on the carrier's head if there is room: centred, or else flush with one side.
bool lift(const Tick& tick, Movers pair, const Box& box) {
    const Box from = extentOf(tick.world, pair.load);
    const Fixed rise = box.max.y - from.min.y;
    for (const Fixed sideways :
         {box.centre().x - from.centre().x, box.min.x - from.min.x, box.max.x - from.max.x}) {
        if (tick.space.isFree(from.moved({sideways, rise}), pair)) {
            tick.space.shift(pair.load, {sideways, rise});
            return true;
        }
    }
    return false;
}

void pickUp(const Tick& tick, Entity entity, Carrier& carrier, const Box& box) {
    for (const Entity load : withinReach(tick, entity, box, carrier.reach)) {
        auto* pickupable = tick.world.get<Pickupable>(load);
        if (pickupable && !isHeld(tick.world, load) && !loadOf(tick.world, load) &&
            lift(tick, {entity, load}, box)) {
            carrier.load = load;
            pickupable->carrier = entity;
            setVelocity(tick.world, load, {});
            tick.announce(EventKind::Grab, entity);
            return;
        }
    }
}

/// Swings the load forwards and down beside the carrier. Fails where a wall is in the way.
bool lower(const Tick& tick, Movers pair, const Box& box) {
    const Box from = extentOf(tick.world, pair.load);
    const Fixed sideways =
        facingOf(tick.world, pair.body) > 0 ? box.max.x - from.min.x : box.min.x - from.max.x;
    if (tick.space.sweep(from, Axis::X, sideways, pair).distance != sideways) {
        return false;
    }
    const Sweep down = tick.space.sweep(from.moved({sideways, {}}), Axis::Y, -box.size().y, pair);
    tick.space.shift(pair.load, {sideways, down.distance});
    return true;
}

void letGo(const Tick& tick, Carrier& carrier, Vec2 velocity) {
    setVelocity(tick.world, carrier.load, velocity);
    tick.world.get<Pickupable>(carrier.load)->carrier = {};
    carrier.load = {};
}

} // namespace

void breakLostHolds(const Tick& tick) {
    World& world = tick.world;
    world.each<Carrier>(
        [&](Entity entity, Carrier& carrier) { carrier.load = loadOf(world, entity); });
    world.eachStirring<Pickupable>([&](Entity entity, const Pickupable& pickupable) {
        // Written even if it stays the same: a load cannot rest, since its carrier may let go.
        if (pickupable.carrier != Entity{}) {
            world.get<Pickupable>(entity)->carrier = carrierOf(world, entity);
        }
    });
}

void grabAndThrow(const Tick& tick) {
    tick.world.each<Carrier, Intent>([&](Entity entity, Carrier& carrier, const Intent& intent) {
        if (!intent.grab || isHeld(tick.world, entity)) {
            return;
        }
        const Box box = extentOf(tick.world, entity);
        if (!carrier.load) {
            pickUp(tick, entity, carrier, box);
        } else if (intent.moveY >= 0) {
            tick.world.get<Pickupable>(carrier.load)->thrower = entity;
            tick.announce(EventKind::Throw, entity);
            const Vec2 velocity = carrier.throwVelocity;
            letGo(tick, carrier, {velocity.x * facingOf(tick.world, entity), velocity.y});
        } else if (lower(tick, {entity, carrier.load}, box)) {
            tick.announceAtFeet(EventKind::PutDown, carrier.load);
            letGo(tick, carrier, {});
        }
    });
}

} // namespace gantry
