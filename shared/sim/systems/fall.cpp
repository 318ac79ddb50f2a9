#include "shared/components/breakable.h"
#include "shared/components/walker.h"
#include "shared/sim/motion.h"
#include "shared/sim/systems/systems.h"
#include "shared/sim/turns.h"

namespace gantry {
namespace {

/// How far a jumper is moved aside to clear a corner above it, or a load one below it.
constexpr Fixed cornerSlip = 0.375_fx;

void stand(Gravity& gravity, const std::optional<Obstacle>& ground) {
    gravity.grounded = ground.has_value();
    gravity.support = ground ? ground->entity : Entity{};
}

/// For a body that is neither rising nor falling, and so has met no ground by moving.
void feelForGround(const Tick& tick, Entity entity, Gravity& gravity) {
    stand(gravity, probe(tick.space, entity, Axis::Y, -roundingSlack).obstacle);
}

/// Writes only what differs, so that a body which has stopped can rest.
void keepGravity(World& world, Entity entity, const Gravity& before, const Gravity& after) {
    if (!after.yVelocity.isZero() || !before.yVelocity.isZero() || after.pull != before.pull ||
        after.grounded != before.grounded || after.support != before.support) {
        *world.get<Gravity>(entity) = after;
    }
}

/// Its upward speed once this tick's gravity has acted.
inline Fixed pulledVelocity(const Gravity& gravity) {
    const Fixed acceleration =
        gravity.pull == 1_fx ? gravity.acceleration : gravity.acceleration * gravity.pull;
    return std::max(gravity.yVelocity - perTick(acceleration), -gravity.maxFallSpeed);
}

/// The front of a column goes first: the bottom when it falls, the top when it rises.
constexpr auto rankToFall = [](const Space& space, Entity entity,
                               const Gravity& gravity) -> std::optional<std::uint64_t> {
    constexpr std::uint64_t afterFalling = std::uint64_t{1} << 32U;
    const World& world = space.world();
    const Box* box = space.boxOf(entity);
    if ((!box && !world.has<Transform>(entity)) || isHeld(world, entity)) {
        return std::nullopt;
    }
    const Fixed bottom = box ? box->min.y : extentOf(world, entity).min.y;
    return pulledVelocity(gravity).sign() > 0 ? afterFalling + Turns::rankAt(-bottom)
                                              : Turns::rankAt(bottom);
};

/// The upward speed of what they have met. Only a load can meet a body that is yet to go its way.
Fixed velocityOfMet(const Tick& tick, Turns& turns, Movers movers, Entity met) {
    const auto* gravity = tick.seen().get<Gravity>(met);
    if (!gravity) {
        return {};
    }
    return movers.load && turns.isWaiting(met) ? pulledVelocity(*gravity) : gravity->yVelocity;
}

/// Gets round what stopped a vertical move, where a player would expect to.
bool getPast(const Tick& tick, Entity entity, const Obstacle& obstacle, int direction) {
    const Entity load = loadOf(tick.world, entity);
    const Box body = extentOf(tick.world, entity);
    const bool bodyMet = !load || obstacle.gapFrom(body, Axis::Y, direction) == Fixed{};
    const Box part = bodyMet ? body : extentOf(tick.world, load);
    if (direction > 0) {
        return tick.world.has<Walker>(entity) &&
               slipPast(tick.space, entity, part, obstacle, direction, cornerSlip);
    }
    if (bodyMet) {
        return false;
    }
    // Nobody hangs from a load that has caught on a ledge: it slips off, or is left there.
    if (!slipPast(tick.space, entity, part, obstacle, direction, cornerSlip)) {
        tick.world.get<Carrier>(entity)->load = {};
    }
    return true;
}

/// Landing with a thud, or hitting the head on something that breaks.
void meet(const Tick& tick, Entity entity, const Gravity& gravity, const Obstacle& obstacle) {
    constexpr Fixed softLanding = 6_fx;
    if (gravity.yVelocity < -softLanding && !gravity.grounded) {
        tick.announceAtFeet(EventKind::Land, entity);
    }
    if (gravity.yVelocity.sign() <= 0 || !tick.world.has<Walker>(entity)) {
        return;
    }
    if (auto* breakable = tick.world.get<Breakable>(obstacle.entity);
        breakable && breakable->headBump) {
        breakable->broken = true;
    }
}

void moveVertically(const Tick& tick, Turns& turns, Entity entity, Gravity& gravity) {
    const Fixed distance = perTick(gravity.yVelocity);
    const int direction = distance.sign();
    if (direction == 0) {
        feelForGround(tick, entity, gravity);
        return;
    }
    const Movers movers{entity, loadOf(tick.world, entity)};
    Sweep moved{.obstacle =
                    direction < 0 ? tick.space.soleGround(movers, gravity.support) : std::nullopt};
    if (!moved.obstacle) {
        moved = move(tick.space, movers, Axis::Y, distance);
    }
    if (moved.obstacle && moved.distance != distance && (direction > 0 || movers.load) &&
        getPast(tick, entity, *moved.obstacle, direction)) {
        moved = move(tick.space, entity, Axis::Y, distance - moved.distance);
    }
    if (!moved.obstacle) {
        stand(gravity, std::nullopt);
        return;
    }
    meet(tick, entity, gravity, *moved.obstacle);
    direction < 0 ? stand(gravity, moved.obstacle) : stand(gravity, std::nullopt);
    // Meeting a body that goes the same way, it goes on at that body's speed.
    const Fixed theirs = velocityOfMet(tick, turns, movers, moved.obstacle->entity);
    gravity.yVelocity = direction < 0 ? std::clamp(theirs, gravity.yVelocity, Fixed{})
                                      : std::clamp(theirs, Fixed{}, gravity.yVelocity);
}

} // namespace

void findFooting(const Tick& tick) {
    tick.world.eachStirring<Gravity>([&](Entity entity, const Gravity& before) {
        if (!before.grounded && before.yVelocity.isZero() && !isHeld(tick.world, entity)) {
            Gravity gravity = before;
            feelForGround(tick, entity, gravity);
            keepGravity(tick.world, entity, before, gravity);
        }
    });
}

void fall(const Tick& tick) {
    Turns turns(tick.space, rankToFall);
    while (const Entity entity = turns.next()) {
        const Gravity& before = *tick.seen().get<Gravity>(entity);
        Gravity gravity = before;
        gravity.yVelocity = pulledVelocity(before);
        gravity.pull = 1_fx;
        moveVertically(tick, turns, entity, gravity);
        keepGravity(tick.world, entity, before, gravity);
    }
}

} // namespace gantry
