#include "shared/components/breakable.h"
#include "shared/components/damage.h"
#include "shared/components/health.h"
#include "shared/components/horizontal_velocity.h"
#include "shared/components/projectile.h"
#include "shared/components/walker.h"
#include "shared/sim/motion.h"
#include "shared/sim/power.h"
#include "shared/sim/sides.h"
#include "shared/sim/systems/blows.h"
#include "shared/sim/systems/systems.h"
#include "shared/sim/systems/victims.h"

namespace gantry {
namespace {

/// A stomp rebounds this much faster than a jump.
constexpr Fixed stompLift = 1.25_fx;
/// The upward speed at which a thrown thing comes off what it has struck.
constexpr Fixed reboundSpeed = 10_fx;

/// Whether `walker` is where it would stomp on `victim`, and so is safe from it.
bool isOnTop(const World& world, Entity walker, Entity victim) {
    const auto* health = world.get<Health>(victim);
    return health && health->stompable && world.has<Walker>(walker) &&
           hitboxOf(world, walker).min.y >= centreOf(world, victim).y;
}

void rebound(World& world, Entity thrown, Entity victim) {
    const Fixed away =
        reboundSpeed / 2 * (centreOf(world, thrown) - centreOf(world, victim)).x.sign();
    auto* sliding = world.get<HorizontalVelocity>(thrown);
    (sliding ? sliding->velocity : world.get<Pickupable>(thrown)->thrownVelocity) = away;
    if (auto* gravity = world.get<Gravity>(thrown)) {
        gravity->launch(reboundSpeed);
    }
    if (auto* breakable = world.get<Breakable>(thrown); breakable && world.has<Health>(victim)) {
        breakable->broken = true;
    }
}

bool isInFlight(const World& world, Entity entity, const Pickupable& pickupable) {
    const auto* sliding = world.get<HorizontalVelocity>(entity);
    const bool drifts = !(sliding ? sliding->velocity : pickupable.thrownVelocity).isZero();
    return !isHeld(world, entity) &&
           (world.has<Gravity>(entity) ? isAirborne(world, entity) : drifts);
}

} // namespace

void recover(const Tick& tick) {
    tick.world.eachStirring<Health>([&](Entity entity, const Health& health) {
        if (health.invulnerableLeft != 0) {
            tick.world.get<Health>(entity)->invulnerableLeft =
                std::max(health.invulnerableLeft - 1, 0);
        }
    });
}

void stomp(const Tick& tick) {
    World& world = tick.world;
    if (world.count<Walker>() == 0) {
        return;
    }
    const Victims victims(tick);
    world.each<Walker, Gravity>([&](Entity entity, Walker& walker, Gravity& gravity) {
        if (gravity.yVelocity.sign() > 0 || isHeld(world, entity)) {
            return;
        }
        const Box box = fullExtentOf(world, entity);
        const Blow blow{BlowKind::Stomp, sideOf(world, entity), 1};
        for (const Entity victim : victims.touching(entity)) {
            if (isOnTop(world, entity, victim) && takes(world, victim, blow) &&
                box.overlapsOn(fullExtentOf(world, victim), Axis::X)) {
                strike(tick, victim, blow);
                gravity.launch(walker.jumpSpeed * stompLift);
                walker.holdLeft = walker.jumpHold;
                walker.coyoteLeft = walker.airJumpsUsed = 0;
                tick.announceAtFeet(EventKind::Stomp, entity);
            }
        }
    });
}

void strikeWithThrown(const Tick& tick) {
    World& world = tick.world;
    std::optional<Victims> victims;
    world.eachStirring<Pickupable>([&](Entity entity, const Pickupable& seen) {
        if (!seen.thrower) {
            return;
        }
        Pickupable& pickupable = *world.get<Pickupable>(entity);
        const Victims& near = victims ? *victims : victims.emplace(tick);
        const Blow blow{BlowKind::Thrown, sideOf(world, pickupable.thrower), pickupable.damage};
        for (const Entity victim : near.touching(entity)) {
            if (victim != pickupable.thrower && takes(world, victim, blow)) {
                strike(tick, victim, blow);
                tick.announce(EventKind::Impact, entity);
                rebound(world, entity, victim);
                pickupable.thrower = {};
                return;
            }
        }
        if (!isInFlight(world, entity, pickupable)) {
            pickupable.thrower = {};
        }
    });
}

void hurtByTouch(const Tick& tick) {
    World& world = tick.world;
    if (world.count<Damage>() == 0) {
        return;
    }
    const Victims victims(tick);
    world.each<Damage>([&](Entity entity, const Damage& damage) {
        if (!isOn(world, entity) || world.has<Projectile>(entity) || isHeld(world, entity)) {
            return;
        }
        const Blow blow{damage.smashes ? BlowKind::Smash : BlowKind::Touch, sideOf(world, entity),
                        damage.amount, centreOf(world, entity), damage.knockBack};
        for (const Entity victim : victims.touching(entity)) {
            if (!isOnTop(world, victim, entity)) {
                strike(tick, victim, blow);
            }
        }
    });
}

void crumble(const Tick& tick) {
    tick.world.each<Breakable>([&](Entity entity, const Breakable& seen) {
        if (seen.crumbleTime > 0 && (seen.crumbled > 0 || !ridersOf(tick.space, entity).empty())) {
            Breakable& breakable = *tick.world.get<Breakable>(entity);
            breakable.broken = breakable.broken || ++breakable.crumbled >= breakable.crumbleTime;
        }
    });
}

} // namespace gantry
