#include "shared/components/breakable.h"
#include "shared/components/walker.h"
#include "shared/sim/motion.h"
#include "shared/sim/systems/systems.h"

#include <tuple>
#include <utility>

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
    auto* breakable = tick.world.get<Breakable>(obstacle.entity);
    if (breakable && breakable->headBump && gravity.yVelocity.sign() > 0 &&
        tick.world.has<Walker>(entity)) {
        breakable->broken = true;
    }
}

void moveVertically(const Tick& tick, Entity entity, Gravity& gravity) {
    const Fixed distance = perTick(gravity.yVelocity);
    const int direction = distance.sign();
    if (direction == 0) {
        feelForGround(tick, entity, gravity);
        return;
    }
    Sweep moved = move(tick.space, entity, Axis::Y, distance);
    if (moved.obstacle && moved.distance != distance &&
        getPast(tick, entity, *moved.obstacle, direction)) {
        moved = move(tick.space, entity, Axis::Y, distance - moved.distance);
    }
    if (moved.obstacle) {
        meet(tick, entity, gravity, *moved.obstacle);
    }
    stand(gravity, direction < 0 ? moved.obstacle : std::nullopt);
    if (moved.obstacle) {
        // Meeting a body that goes the same way, it goes on at that body's speed.
        const auto* other = tick.world.get<Gravity>(moved.obstacle->entity);
        const Fixed theirs = other ? other->yVelocity * direction : Fixed{};
        gravity.yVelocity = std::clamp(theirs, Fixed{}, abs(gravity.yVelocity)) * direction;
    }
}

} // namespace

void findFooting(const Tick& tick) {
    tick.world.each<Gravity>([&](Entity entity, Gravity& gravity) {
        if (!gravity.grounded && gravity.yVelocity.isZero() && !isHeld(tick.world, entity)) {
            feelForGround(tick, entity, gravity);
        }
    });
}

void fall(const Tick& tick) {
    std::vector<std::tuple<bool, Fixed, Entity>> turns;
    tick.world.each<Gravity, Transform>([&](Entity entity, Gravity& gravity, const Transform&) {
        if (isHeld(tick.world, entity)) {
            return;
        }
        const Fixed gained = perTick(gravity.acceleration * std::exchange(gravity.pull, 1_fx));
        gravity.yVelocity = std::max(gravity.yVelocity - gained, -gravity.maxFallSpeed);
        // The front of a column goes first: the bottom when it falls, the top when it rises.
        const Fixed bottom = extentOf(tick.world, entity).min.y;
        const bool rises = gravity.yVelocity.sign() > 0;
        turns.emplace_back(rises, rises ? -bottom : bottom, entity);
    });
    std::ranges::sort(turns);
    for (const auto& [rises, order, entity] : turns) {
        moveVertically(tick, entity, *tick.world.get<Gravity>(entity));
    }
}

} // namespace gantry
