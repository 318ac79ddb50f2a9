#include "shared/components/aim.h"
#include "shared/components/beam.h"
#include "shared/components/weapon.h"
#include "shared/core/angles.h"
#include "shared/core/distance.h"
#include "shared/core/units.h"
#include "shared/sim/opponents.h"
#include "shared/sim/power.h"
#include "shared/sim/ray.h"
#include "shared/sim/sides.h"
#include "shared/sim/systems/blows.h"
#include "shared/sim/systems/systems.h"
#include "shared/sim/systems/victims.h"

namespace gantry {
namespace {

/// The speed at which a beam throws its victim back.
constexpr Fixed beamKnockBack = 8_fx;
/// A wait that is this little over a whole tick comes of rounding.
constexpr Fixed tickSlack = 0.01_fx;

/// The first of its lineage that has a T, so that a gun which is a child goes by its parent's.
template <class T>
Entity holderOf(const World& world, Entity entity) {
    const auto lineage = lineageOf(world, entity);
    const auto* found =
        std::ranges::find_if(lineage, [&](Entity part) { return world.has<T>(part); });
    return found == lineage.end() ? entity : *found;
}

int forwardsOf(const World& world, Entity entity) {
    return facingOf(world, holderOf<Facing>(world, entity));
}

bool isFiring(const World& world, Entity entity, bool automatic) {
    return isOn(world, entity) &&
           (automatic || intentOf(world, holderOf<Intent>(world, entity)).fireHeld);
}

/// Short of any wall that the barrel would reach through, unless the gun is set into that wall.
Vec2 muzzleOf(const Space& space, Entity entity, Vec2 pivot, Vec2 barrel) {
    const auto cover = coverAlong(space, {pivot, pivot + barrel}, entity);
    return cover && *cover != pivot ? *cover : pivot + barrel;
}

/// The point that lies `offset` forwards and upwards from the entity's centre.
Vec2 pivotOf(const World& world, Entity entity, Vec2 offset) {
    return centreOf(world, entity) + Vec2{offset.x * forwardsOf(world, entity), offset.y};
}

Fixed middleOfVolley(const World& world, Entity entity, const Weapon& weapon,
                     const Opponents& opponents) {
    const Fixed forwards = angleFacing({}, forwardsOf(world, entity));
    if (weapon.pattern != Pattern::Aimed) {
        return forwards;
    }
    if (const auto* aim = world.get<Aim>(entity)) {
        return aim->angle;
    }
    const Vec2 pivot = pivotOf(world, entity, weapon.offset);
    const auto way = opponents.nearest(entity, pivot, Fixed::largest(), false);
    return way ? angleOf(*way) : forwards;
}

void shoot(const Tick& tick, Entity entity, const Weapon& weapon, Fixed middle) {
    constexpr int mostShots = 128;
    const World& world = tick.world;
    const Side side = sideOf(world, entity);
    const int power = side == Side::Player ? world.progress().carried.power : 0;
    const int shots = std::min(weapon.shots + weapon.shotsPerPower * power, mostShots);
    const Vec2 pivot = pivotOf(world, entity, weapon.offset);
    for (int shot = 0; shot < shots; ++shot) {
        const Fixed aside = weapon.pattern == Pattern::Ring
                                ? 360_fx / shots * shot
                                : weapon.spread * (2 * shot - shots + 1) / 2;
        const Fixed angle =
            wrappedAngle(middle + (weapon.turned + aside) * forwardsOf(world, entity));
        const Vec2 muzzle = muzzleOf(tick.space, entity, pivot, unitAt(angle) * weapon.muzzle);
        tick.spawns.push_back({.prefab = weapon.projectile,
                               .position = {muzzle.x, muzzle.y, positionOf(world, entity).z},
                               .source = entity,
                               .side = side,
                               .angle = angle});
    }
    tick.announce(EventKind::Shoot, entity, pivot + unitAt(middle) * weapon.muzzle);
}

void burn(const Tick& tick, const Victims& victims, Entity entity, const Beam& beam) {
    // It ends short, or its thickness would reach through thin cover.
    const Vec2 span = beam.end - beam.start;
    const Vec2 reach = shortened(span, std::max(length(span) - beam.width, Fixed{}));
    const Ray ray{beam.start, beam.start + reach, Vec2{beam.width, beam.width} / 2};
    const Blow blow{BlowKind::Beam, sideOf(tick.world, entity), beam.damage, beam.start,
                    beamKnockBack};
    for (const Entity victim : victims.touching(ray.bounds())) {
        if (victim != entity && ray.entry({.box = hitboxOf(tick.world, victim)})) {
            strike(tick, victim, blow);
        }
    }
}

} // namespace

void turnAims(const Tick& tick) {
    World& world = tick.world;
    if (world.count<Aim>() == 0) {
        return;
    }
    const Opponents opponents(tick.space);
    world.each<Aim>([&](Entity entity, Aim& aim) {
        if (!std::exchange(aim.started, true)) {
            aim.angle = angleFacing({}, forwardsOf(world, entity));
        }
        const auto* beam = world.get<Beam>(entity);
        const auto* weapon = world.get<Weapon>(entity);
        const Vec2 gun = weapon ? weapon->offset : Vec2{};
        const Vec2 pivot = pivotOf(world, entity, beam ? beam->offset.xy() : gun);
        const auto seen = opponents.nearest(entity, pivot, aim.range, true);
        const auto way = seen ? seen : opponents.nearest(entity, pivot, aim.range, false);
        if (way && isOn(world, entity)) {
            const Fixed most =
                perTick(beam && beam->charge > 0 ? std::min(aim.turnSpeed, beam->sweepSpeed)
                                                 : aim.turnSpeed);
            const Fixed turn = std::clamp(wrappedAngle(angleOf(*way) - aim.angle), -most, most);
            aim.angle = wrappedAngle(aim.angle + turn);
        }
    });
}

void fireWeapons(const Tick& tick) {
    World& world = tick.world;
    if (world.count<Weapon>() == 0) {
        return;
    }
    const Opponents opponents(tick.space);
    world.each<Weapon>([&](Entity entity, Weapon& weapon) {
        // What is left of a tick carries over, so that any rate holds on average.
        weapon.cooldown = weapon.cooldown > tickSlack ? weapon.cooldown - 1_fx : Fixed{};
        if (weapon.cooldown <= tickSlack && isFiring(world, entity, weapon.automatic)) {
            shoot(tick, entity, weapon, middleOfVolley(world, entity, weapon, opponents));
            weapon.cooldown += Fixed::fromInt(ticksPerSecond) / weapon.rate;
            weapon.turned = wrappedAngle(weapon.turned + weapon.spin);
        }
    });
}

void fireBeams(const Tick& tick) {
    World& world = tick.world;
    if (world.count<Beam>() == 0) {
        return;
    }
    const Victims victims(tick);
    world.each<Beam>([&](Entity entity, Beam& beam) {
        if (!isFiring(world, entity, beam.automatic)) {
            beam.charge = 0;
            return;
        }
        const auto* aim = world.get<Aim>(entity);
        const Vec2 along =
            unitAt(aim ? aim->angle : angleFacing(beam.angle, forwardsOf(world, entity)));
        beam.start = muzzleOf(tick.space, entity, pivotOf(world, entity, beam.offset.xy()),
                              along * beam.muzzle);
        const Vec2 farthest = beam.start + along * beam.length;
        beam.end = coverAlong(tick.space, {beam.start, farthest}, entity).value_or(farthest);
        if (beam.charge <= beam.warnTime) {
            ++beam.charge;
            if (beam.charge > beam.warnTime || beam.charge == 1) {
                const bool fires = beam.charge > beam.warnTime;
                tick.announce(fires ? EventKind::Beam : EventKind::Charge, entity, beam.start);
            }
        }
        if (beam.charge > beam.warnTime) {
            burn(tick, victims, entity, beam);
        }
    });
}

} // namespace gantry
