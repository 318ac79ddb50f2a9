#include "shared/components/counter.h"
#include "shared/components/gate.h"
#include "shared/components/health.h"
#include "shared/components/lock.h"
#include "shared/components/pressure_plate.h"
#include "shared/components/scripted.h"
#include "shared/components/signal.h"
#include "shared/components/spawned.h"
#include "shared/components/spawner.h"
#include "shared/components/switch.h"
#include "shared/components/timer.h"
#include "shared/components/trigger.h"
#include "shared/components/watcher.h"
#include "shared/sim/motion.h"
#include "shared/sim/power.h"
#include "shared/sim/sides.h"
#include "shared/sim/systems/systems.h"
#include "shared/sim/systems/victims.h"

#include <set>

// The causes of signals. signals.cpp takes them to their targets.

namespace gantry {
namespace {

/// Calls `senses(Entity, Sensor&)` for each, and sets off the Signal of those that say yes.
template <class Sensor, class Senses>
void sense(World& world, Senses senses) {
    world.each<Sensor>([&](Entity entity, Sensor& sensor) {
        auto* signal = world.get<Signal>(entity);
        if (senses(entity, sensor) && signal) {
            signal->cause = true;
        }
    });
}

/// The bodies with Gravity that touch the entity's hitbox, and are not being carried.
std::set<Entity> looseBodiesAt(const Tick& tick, Entity entity) {
    std::set<Entity> bodies;
    tick.space.eachBody(hitboxOf(tick.world, entity), {entity, {}}, [&](const Obstacle& body) {
        if (tick.world.has<Gravity>(body.entity) && !isHeld(tick.world, body.entity)) {
            bodies.insert(body.entity);
        }
    });
    return bodies;
}

Fixed weightOn(const Tick& tick, Entity plate) {
    const World& world = tick.world;
    std::set<Entity> resting;
    for (const Entity body : looseBodiesAt(tick, plate)) {
        const Box box = extentOf(world, body);
        if (!isAirborne(world, body) && box.overlapsOn(hitboxOf(world, plate), Axis::X)) {
            const std::vector<Entity> stack = stackOn(tick.space, body);
            resting.insert(stack.begin(), stack.end());
            resting.insert(body);
        }
    }
    Fixed total;
    for (const Entity body : resting) {
        for (const Entity part : {body, loadOf(world, body)}) {
            const auto* gravity = world.get<Gravity>(part);
            total += gravity ? gravity->weight : Fixed{};
        }
    }
    return total;
}

bool isGone(const World& world, Entity entity) {
    const auto* spawner = world.get<Spawner>(entity);
    if (!spawner) {
        return !world.isAlive(entity);
    }
    bool isSpent = spawner->count > 0 && spawner->made >= spawner->count;
    if (isSpent) {
        world.each<Spawned>(
            [&](Entity, const Spawned& spawned) { isSpent = isSpent && spawned.source != entity; });
    }
    return isSpent;
}

} // namespace

void clearCauses(const Tick& tick) {
    tick.world.each<Signal>([&](Entity entity, Signal& signal) {
        // A gate starts from where it was, so that a loop of gates remembers.
        signal.cause = signal.cause && tick.world.has<Gate>(entity);
    });
}

void senseBodies(const Tick& tick) {
    World& world = tick.world;
    std::optional<Victims> victims;
    sense<Trigger>(world, [&](Entity entity, const Trigger& trigger) {
        if (!isOn(world, entity)) {
            return false;
        }
        if (trigger.senses == Sensed::Enemies) {
            const Victims& near = victims ? *victims : victims.emplace(tick);
            return std::ranges::any_of(near.touching(hitboxOf(world, entity)), [&](Entity other) {
                return other != entity && world.has<Health>(other) &&
                       sideOf(world, other) == Side::Enemy;
            });
        }
        return playerAt(world, entity) ||
               (trigger.senses == Sensed::Bodies && !looseBodiesAt(tick, entity).empty());
    });
    sense<PressurePlate>(world, [&](Entity entity, const PressurePlate& plate) {
        return isOn(world, entity) && weightOn(tick, entity) >= plate.weight;
    });
}

void workSwitches(const Tick& tick) {
    World& world = tick.world;
    sense<Switch>(world, [&](Entity entity, Switch& lever) {
        if (isOn(world, entity) && intentOf(world, playerAt(world, entity)).use) {
            lever.flipped = lever.springBack || !lever.flipped;
        }
        return std::exchange(lever.flipped, lever.flipped && !lever.springBack);
    });
    sense<Lock>(world, [&](Entity entity, Lock& lock) {
        int& keys = world.progress().keys[static_cast<std::size_t>(lock.colour)];
        if (!lock.unlocked && keys > 0 && playerAt(world, entity)) {
            --keys;
            lock.unlocked = true;
            tick.announce(EventKind::Unlock, entity);
        }
        return lock.unlocked;
    });
}

void senseScripted(const Tick& tick) {
    sense<Scripted>(tick.world, [](Entity, Scripted& orders) {
        return std::exchange(orders.signalPulse, false) || orders.signalHeld;
    });
}

void keepCount(const Tick& tick) {
    World& world = tick.world;
    sense<Timer>(world, [&](Entity entity, Timer& timer) {
        const bool isUnderWay =
            !timer.repeat && timer.elapsed > 0 && timer.elapsed < timer.delay + timer.onTime;
        if (!isOn(world, entity) && !isUnderWay) {
            timer.elapsed = 0;
            return false;
        }
        const int into = timer.elapsed - timer.delay;
        if (into < timer.onTime + timer.offTime) {
            const bool isLast = into + 1 == timer.onTime + timer.offTime;
            timer.elapsed = isLast && timer.repeat ? timer.delay : timer.elapsed + 1;
        }
        return into >= 0 && into < timer.onTime;
    });
    sense<Counter>(world, [&](Entity entity, Counter& counter) {
        const auto* powered = world.get<Powered>(entity);
        counter.count = std::min(counter.count + (powered ? powered->rises : 0), counter.goal);
        const bool isFull = counter.count == counter.goal;
        counter.count = isFull && counter.repeat ? 0 : counter.count;
        return isFull;
    });
    sense<Watcher>(world, [&](Entity, const Watcher& watcher) {
        // Links that were never set do not count as things that have gone.
        const std::span<const Entity> watched = world.constants()[watcher.watched];
        return std::ranges::any_of(watched, [](Entity other) { return bool{other}; }) &&
               std::ranges::all_of(watched, [&](Entity other) { return isGone(world, other); });
    });
}

} // namespace gantry
