#include "shared/sim/systems/blows.h"

#include "shared/components/breakable.h"
#include "shared/components/health.h"
#include "shared/components/horizontal_velocity.h"
#include "shared/components/phases.h"
#include "shared/components/switch.h"
#include "shared/components/walker.h"
#include "shared/sim/power.h"
#include "shared/sim/script_runner.h"
#include "shared/sim/sides.h"

namespace gantry {
namespace {

/// For this many ticks a Walker that is knocked back cannot steer.
constexpr int staggerTime = 12;

bool isMissile(const Blow& blow) {
    return blow.kind == BlowKind::Shot || blow.kind == BlowKind::Thrown;
}

bool breaks(const World& world, Entity victim, const Blow& blow) {
    return world.has<Breakable>(victim) && (isMissile(blow) || blow.kind == BlowKind::Smash);
}

bool flips(const World& world, Entity victim, const Blow& blow) {
    const auto* lever = world.get<Switch>(victim);
    return lever && lever->byBlows && isMissile(blow) && isOn(world, victim);
}

bool hurts(const World& world, Entity victim, const Blow& blow) {
    return world.has<Health>(victim) && areOpposed(blow.side, sideOf(world, victim));
}

bool isShielded(const World& world, Entity entity) {
    const auto* phases = world.get<Phases>(entity);
    const Phase* phase = phases ? phases->now(world.constants()) : nullptr;
    return phase && phase->shielded;
}

void knockBack(World& world, Entity victim, const Blow& blow) {
    const int side = (centreOf(world, victim).x - blow.from.x).sign();
    const Fixed velocity = blow.knockBack * (side != 0 ? side : -facingOf(world, victim));
    if (auto* walker = world.get<Walker>(victim)) {
        walker->velocity = velocity;
        walker->kickLeft = staggerTime;
        walker->holdLeft = walker->dashLeft = 0;
        walker->climbing = false;
    } else if (auto* sliding = world.get<HorizontalVelocity>(victim)) {
        sliding->velocity = velocity;
    }
    if (auto* gravity = world.get<Gravity>(victim)) {
        gravity->launch(blow.knockBack * 1.25_fx);
    }
}

void hurt(const Tick& tick, Entity victim, const Blow& blow) {
    Health& health = *tick.world.get<Health>(victim);
    const bool glances = health.armoured && blow.kind != BlowKind::Thrown;
    if (blow.amount == 0 || health.invulnerableLeft > 0 || glances ||
        isShielded(tick.world, victim)) {
        return;
    }
    health.lost = std::min(health.lost + blow.amount, health.points);
    health.invulnerableLeft = health.invulnerableTime;
    if (tick.scripting) {
        tick.scripting->hurts.push_back({.entity = victim, .amount = blow.amount});
    }
    if (health.lost < health.points) {
        tick.announce(EventKind::Hurt, victim);
    }
    if (!blow.knockBack.isZero()) {
        knockBack(tick.world, victim, blow);
    }
}

} // namespace

bool takes(const World& world, Entity victim, const Blow& blow) {
    return !isFinished(world, victim) &&
           (hurts(world, victim, blow) || breaks(world, victim, blow) ||
            flips(world, victim, blow));
}

void strike(const Tick& tick, Entity victim, const Blow& blow) {
    World& world = tick.world;
    if (!takes(world, victim, blow)) {
        return;
    }
    if (hurts(world, victim, blow)) {
        hurt(tick, victim, blow);
    }
    if (breaks(world, victim, blow)) {
        world.get<Breakable>(victim)->broken = true;
    }
    if (flips(world, victim, blow)) {
        Switch& lever = *world.get<Switch>(victim);
        lever.flipped = lever.springBack || !lever.flipped;
    }
}

bool isFinished(const World& world, Entity entity) {
    const auto* health = world.get<Health>(entity);
    const auto* breakable = world.get<Breakable>(entity);
    return (health && health->lost >= health->points) || (breakable && breakable->broken);
}

} // namespace gantry
