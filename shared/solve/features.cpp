#include "shared/solve/features.h"

#include "shared/components/beam.h"
#include "shared/components/breakable.h"
#include "shared/components/counter.h"
#include "shared/components/door.h"
#include "shared/components/goal.h"
#include "shared/components/health.h"
#include "shared/components/powered.h"
#include "shared/components/projectile.h"
#include "shared/components/scroller.h"
#include "shared/components/ship.h"
#include "shared/components/signal.h"
#include "shared/components/spawner.h"
#include "shared/components/timer.h"
#include "shared/core/angles.h"
#include "shared/schema/script.h"
#include "shared/schema/storage.h"
#include "shared/solve/measures.h"
#include "shared/solve/standing.h"

// Hashes of separate things are added up, so that neither their order nor which of two equal
// crates is where makes a difference.

namespace gantry::solver {
namespace {

constexpr Vec2 nearby{5_fx, 4_fx};

/// One thing, or the sum of several, at three levels of detail.
struct Detail {
    std::uint64_t coarse = 0;
    std::uint64_t fine = 0;
    std::uint64_t exact = 0;

    /// For what looks the same through every lens.
    void add(std::uint64_t look, std::uint64_t clock = 0) {
        coarse += look;
        fine += look;
        exact += look + clock;
    }
    void addPlace(std::uint64_t what, Vec2 place, Vec2 coarseSize, Fixed fineSize) {
        coarse += hashOf(what, binOf(place.x, coarseSize.x), binOf(place.y, coarseSize.y));
        fine += hashOf(what, binOf(place.x, fineSize), binOf(place.y, fineSize));
        exact += hashOf(what, place.x.raw(), place.y.raw());
    }
};

struct Pose {
    Detail detail;
    int lead = 0; ///< In quarters, how far through its cell it has flown.
};

Pose poseOf(const World& world, Entity player, Vec2 feet) {
    static constexpr Walker noWalker;
    const Walker& walker = world.has<Walker>(player) ? *world.get<Walker>(player) : noWalker;
    const auto* gravity = world.get<Gravity>(player);
    const auto* ship = world.get<Ship>(player);
    const bool flies = isAirborne(world, player) && !walker.climbing;
    const int heading = abs(walker.velocity) * 3 > walker.runSpeed ? walker.velocity.sign() : 0;
    const bool rises = flies && gravity->yVelocity.sign() > 0;
    const Fixed apex =
        rises ? feet.y + riseLeft(gravity->yVelocity, walker.holdLeft, *gravity) : Fixed::largest();
    const std::uint64_t state =
        hashOf(flies, walker.climbing, heading, flies || heading ? 0 : facingOf(world, player),
               flies && walker.coyoteLeft > 0, flies ? walker.airJumpsUsed : 0, walker.dashUsed,
               walker.dashLeft > 0, walker.kickLeft > 0, binOf(apex, 0.5_fx));
    Pose pose;
    pose.detail.addPlace(state, feet, {1_fx, flies || ship ? 1_fx : 0.5_fx}, 0.25_fx);
    const Vec2 velocity =
        ship ? ship->velocity : Vec2{walker.velocity, gravity ? gravity->yVelocity : Fixed{}};
    pose.detail.fine +=
        hashOf(binOf(velocity.x, 6_fx), binOf(velocity.y, 8_fx), flies ? walker.coyoteLeft / 2 : 0);
    const int quarter = binOf(feet.x, 0.25_fx) & 3;
    pose.lead = flies && heading != 0 ? (heading > 0 ? quarter : 3 - quarter) : 0;
    return pose;
}

/// Keys, signals and counts, wherever they are. What a repeating clock drives is left to
/// machinesNear(), or every place would look new with each beat of it.
std::uint64_t logicOf(const Survey& survey, const World& world) {
    const Progress& progress = world.progress();
    std::uint64_t logic = 0;
    for (const int count : progress.keys) {
        logic = hashOf(logic, count);
    }
    world.each<Signal>([&](Entity entity, const Signal& signal) {
        const auto* timer = world.get<Timer>(entity);
        const auto* counter = world.get<Counter>(entity);
        if (timer && !timer->repeat) {
            logic += hashOf(entity.index, signal.on, timer->elapsed > 0);
        } else if (!timer && (signal.once || !survey.timed.contains(entity))) {
            logic += hashOf(entity.index, signal.on, counter ? counter->count : 0);
        }
    });
    world.each<Powered>([&](Entity entity, const Powered& powered) {
        logic += powered.held > 0 ? hashOf(entity.index) : 0;
    });
    return logic;
}

Box reachOf(const World& world, Entity entity, const Beam& beam) {
    const Vec2 from = centreOf(world, entity);
    const Vec2 to = from + unitAt(angleFacing(beam.angle, facingOf(world, entity))) * beam.length;
    return Box{from, from}.united({to, to});
}

/// Nothing is known of what a script's fields mean. Flags and choices are taken for its state, and
/// whole numbers for clocks, which matter to one who can wait.
void addScripted(Detail& machines, const World& world, TypeIndex index, const Box& around,
                 bool stands) {
    const ComponentType& type = world.registry()[index];
    for (const Entity entity : world.entitiesWith({type.name})) {
        if (!type.script->canWin && !hitboxOf(world, entity).touches(around)) {
            continue;
        }
        const std::byte* fields = world.get(entity, type.name);
        Hasher look;
        Hasher clock;
        for (const Field& field : type.fields) {
            hashField(field, fields, world.constants(), clock);
            if (field.kind == FieldKind::Bool || field.kind == FieldKind::Enum) {
                hashField(field, fields, world.constants(), look);
            } else if (field.kind == FieldKind::Int && stands) {
                const auto count = loadField(field, fields, world.constants()).number();
                look.addNumber(static_cast<std::int64_t>(count.value_or(0)) / 32);
            }
        }
        machines.addPlace(hashOf(entity.index, look.result(), world.has<Collidable>(entity)),
                          centreOf(world, entity), {2_fx, 2_fx}, 0.5_fx);
        machines.exact += clock.result();
    }
}

/// What works by itself around the player. One who stands can wait for a lift, so then a lift
/// counts from wherever it is on a path that comes near.
Detail machinesNear(const Survey& survey, const World& world, const Box& around, bool stands) {
    Detail machines;
    bool isTimed = false;
    const auto isNear = [&](Entity entity) { return hitboxOf(world, entity).touches(around); };
    world.each<PathFollower>([&](Entity entity, const PathFollower& follower) {
        bool counts = isNear(entity);
        if (stands && !counts) {
            eachStretch(world, entity, follower,
                        [&](const Box& swept) { counts = counts || swept.touches(around); });
        }
        if (counts && !world.has<Health>(entity)) {
            const int leg = follower.curved ? follower.stop / 8 : follower.stop;
            machines.addPlace(hashOf(entity.index, leg, follower.returning), follower.travelled,
                              {2_fx, 2_fx}, 0.5_fx);
            machines.exact += hashOf(follower.waitLeft);
            isTimed = isTimed || survey.timed.contains(entity);
        }
    });
    world.each<Door>([&](Entity entity, const Door& door) {
        if (isNear(entity)) {
            machines.add(hashOf(entity.index, world.has<Collidable>(entity)), hashOf(door.opened));
        }
    });
    world.each<Beam>([&](Entity entity, const Beam& beam) {
        if (!world.has<Health>(entity) && reachOf(world, entity, beam).touches(around)) {
            machines.add(hashOf(entity.index, beam.charge > 0));
            isTimed = isTimed || survey.timed.contains(entity);
        }
    });
    world.each<Breakable>([&](Entity entity, const Breakable& breakable) {
        if (!world.has<Gravity>(entity) && isNear(entity)) {
            const GridPoint cell = cellAt(centreOf(world, entity));
            machines.add(hashOf(cell.x, cell.y, stands ? breakable.crumbled / 16 : 0),
                         hashOf(breakable.crumbled));
        }
    });
    world.each<Spawner>([&](Entity entity, const Spawner& spawner) {
        if (stands && isNear(entity)) {
            machines.add(hashOf(entity.index, spawner.waited > 0), hashOf(spawner.waited));
        }
    });
    for (const Entity entity : survey.timed) {
        const auto* powered = world.get<Powered>(entity);
        const auto* goal = world.get<Goal>(entity);
        if (powered && !world.has<Signal>(entity) &&
            (isNear(entity) || (goal && !goal->needsTouch))) {
            machines.add(hashOf(entity.index, powered->live > 0));
            isTimed = true;
        }
    }
    if (isTimed) {
        world.each<Timer>([&](Entity entity, const Timer& timer) {
            machines.exact += hashOf(entity.index, timer.elapsed);
        });
    }
    world.each<Scroller>([&](Entity entity, const Scroller& scroller) {
        machines.addPlace(entity.index, scroller.travelled, {1_fx, 1_fx}, 0.5_fx);
    });
    for (const TypeIndex script : survey.level.scripts) {
        addScripted(machines, world, script, around, stands);
    }
    return machines;
}

Detail enemiesNear(const World& world, Entity player, const Box& around) {
    Detail enemies;
    const auto add = [&](Entity entity, int state) {
        const Vec2 centre = centreOf(world, entity);
        if (entity != player && around.touches({centre, centre})) {
            enemies.addPlace(hashOf(state, facingOf(world, entity)), centre, {2_fx, 2_fx}, 1_fx);
        }
    };
    world.each<Health>([&](Entity entity, const Health& health) { add(entity, health.lost); });
    world.each<Projectile>([&](Entity entity, const Projectile& shot) {
        if (shot.owner != player) {
            add(entity, -1);
        }
    });
    return enemies;
}

/// In ticks, on the signal that has the least.
int timeLeftOnSignals(const World& world) {
    int least = 0;
    world.each<Signal>([&](Entity entity, const Signal& signal) {
        const auto* timer = world.get<Timer>(entity);
        const int left = timer && !timer->repeat && timer->elapsed > 0
                             ? timer->delay + timer->onTime - timer->elapsed
                         : signal.once ? 0
                                       : signal.holdLeft;
        least = left > 0 && (least == 0 || left < least) ? left : least;
    });
    return least;
}

} // namespace

Features featuresOf(const Survey& survey, const World& world) {
    const Entity player = world.first<PlayerController>();
    const auto* health = world.get<Health>(player);
    Features features{.logic = logicOf(survey, world),
                      .feet = feetOf(world, player),
                      .healthLost = health ? health->lost : 0,
                      .crates = cratesIn(world)};
    for (std::size_t index = 0; index < survey.landmarks.size(); ++index) {
        const Standing standing =
            standingOf(survey, survey.landmarks[index], world, features.crates);
        features.done |= std::uint64_t{standing.isDone} << index;
        features.parts += standing.isDone ? 0 : standing.part;
    }
    for (const Landmark& landmark : survey.uncharted) {
        features.parts += standingOf(survey, landmark, world, features.crates).isDone ? 1 : 0;
    }
    features.logic = hashOf(features.logic, features.done, features.parts);

    // Until a player is spawned, there is nothing to do but wait for whatever will spawn it.
    const Box around = player ? extentOf(world, player).grown(nearby) : survey.chart.bounds();
    features.layout = features.logic;
    Detail allCrates;
    Detail cratesNear;
    std::uint64_t load = 0;
    for (const Crate& crate : features.crates) {
        const Vec2 size = crate.box.size();
        const std::uint64_t kind =
            hashOf(crate.isPickupable, crate.weight.raw(), size.x.raw(), size.y.raw());
        const Vec2 part = crate.isHeld ? features.feet : crate.box.centre();
        features.layout += hashOf(kind, binOf(part.x, 10_fx), binOf(part.y, 5_fx));
        if (crate.entity == loadOf(world, player)) {
            load = kind;
            continue;
        }
        const Vec2 place = crate.box.centre() + Vec2{{}, 0.25_fx};
        allCrates.addPlace(kind, place, {1_fx, 1_fx}, 0.5_fx);
        if (crate.box.touches(around)) {
            cratesNear.addPlace(kind, place, {1_fx, 1_fx}, 0.5_fx);
        }
    }

    const Pose pose = poseOf(world, player, features.feet);
    const Detail machines = machinesNear(survey, world, around, !isAirborne(world, player));
    const Detail enemies = enemiesNear(world, player, around);
    const std::uint64_t coarse = hashOf(pose.detail.coarse, features.logic, load, machines.coarse);
    features.keys = {coarse, hashOf(coarse, cratesNear.coarse, enemies.coarse),
                     hashOf(coarse, allCrates.coarse),
                     hashOf(pose.detail.fine, features.logic, load, machines.fine, cratesNear.fine,
                            enemies.fine)};

    const int timeLeft = timeLeftOnSignals(world);
    const auto vigour = [&](int ticksEach, int lead) {
        return static_cast<std::uint16_t>(std::max(31 - features.healthLost, 0) << 11 |
                                          std::min(timeLeft / ticksEach, 511) << 2 | lead);
    };
    features.vigour = {vigour(24, 0), vigour(6, pose.lead), vigour(24, 0), vigour(2, 0)};
    features.hasMachinesNear = machines.coarse != 0;
    features.machineClock = hashOf(machines.exact, timeLeft);
    features.bodyClock = allCrates.exact + enemies.exact;
    return features;
}

} // namespace gantry::solver
