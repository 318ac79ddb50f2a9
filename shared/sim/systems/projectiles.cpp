#include "shared/components/damage.h"
#include "shared/components/projectile.h"
#include "shared/core/angles.h"
#include "shared/core/units.h"
#include "shared/sim/motion.h"
#include "shared/sim/power.h"
#include "shared/sim/ray.h"
#include "shared/sim/sides.h"
#include "shared/sim/systems/blows.h"
#include "shared/sim/systems/systems.h"
#include "shared/sim/systems/victims.h"

namespace gantry {
namespace {

/// What a shot meets first in one stretch of its flight: cover, or a victim.
std::optional<RayHit> firstInFlight(const Tick& tick, const Victims& victims, const Ray& stretch,
                                    Entity shot, const Blow& blow) {
    const Entity owner = tick.world.get<Projectile>(shot)->owner;
    auto first = firstCover(tick.space, stretch, owner, shot);
    for (const Entity victim : victims.touching(stretch.bounds())) {
        const auto share = stretch.entry({.box = hitboxOf(tick.world, victim)});
        if (share && victim != owner && victim != shot && takes(tick.world, victim, blow)) {
            const RayHit hit{*share, victim};
            first = std::min(first.value_or(hit), hit);
        }
    }
    return first;
}

void fly(const Tick& tick, const Victims& victims, Entity entity, const Projectile& projectile) {
    World& world = tick.world;
    const Vec2 from = centreOf(world, entity);
    const Vec2 travel =
        unitAt(angleFacing(projectile.angle, facingOf(world, entity))) * perTick(projectile.speed);
    const auto* damage = world.get<Damage>(entity);
    const Blow blow{BlowKind::Shot, sideOf(world, entity), damage ? damage->amount : 0, from,
                    damage ? damage->knockBack : Fixed{}};
    const Ray flight{from, from + travel, hitboxOf(world, entity).size() / 2};
    const auto impact = flight.trace([&](const Ray& stretch) -> std::optional<Fixed> {
        const auto hit = firstInFlight(tick, victims, stretch, entity, blow);
        if (!hit) {
            return std::nullopt;
        }
        strike(tick, hit->entity, blow);
        return hit->share;
    });
    // One that is solid can also be stopped by what a shot would pass.
    if (impact || moveBy(tick.space, entity, travel) != travel) {
        tick.announce(EventKind::Impact, entity, impact.value_or(centreOf(world, entity)));
        world.destroy(entity);
    }
}

} // namespace

void flyProjectiles(const Tick& tick) {
    World& world = tick.world;
    if (world.count<Projectile>() == 0) {
        return;
    }
    const Victims victims(tick);
    world.each<Projectile>([&](Entity entity, Projectile& projectile) {
        if (isHeld(world, entity) || isAsleep(world, entity)) {
            return;
        }
        if (projectile.age++ < projectile.lifetime) {
            fly(tick, victims, entity, projectile);
        } else {
            world.destroy(entity);
        }
    });
}

} // namespace gantry
