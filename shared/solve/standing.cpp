#include "shared/solve/standing.h"

#include "shared/components/health.h"
#include "shared/components/lock.h"
#include "shared/components/signal.h"
#include "shared/components/spawned.h"
#include "shared/components/spawner.h"
#include "shared/components/switch.h"
#include "shared/solve/measures.h"

namespace gantry::solver {
namespace {

Standing removalOf(const World& world, Entity entity) {
    if (const auto* spawner = world.get<Spawner>(entity)) {
        int beaten = std::min(spawner->made, spawner->count);
        world.each<Spawned>([&](Entity, const Spawned& spawned) {
            beaten -= spawned.source == entity && beaten > 0 ? 1 : 0;
        });
        return {.isDone = spawner->count > 0 && beaten == spawner->count, .part = beaten};
    }
    const auto* health = world.get<Health>(entity);
    return {.isDone = !world.isAlive(entity), .part = health ? health->lost : 0};
}

bool isOperated(const World& start, const World& world, Entity entity) {
    const auto* lever = world.get<Switch>(entity);
    if (lever && !lever->springBack) {
        return lever->flipped != start.get<Switch>(entity)->flipped;
    }
    const auto* signal = world.get<Signal>(entity);
    return !signal || signal->cause || signal->holdLeft > 0;
}

Standing loadOn(const World& world, Entity sensor, std::span<const Crate> crates) {
    const Box box = hitboxOf(world, sensor);
    Fixed weight;
    int count = 0;
    bool isTouched = false;
    for (const Crate& crate : crates) {
        if (restsOn(crate, box) && !isAirborne(world, crate.entity)) {
            weight += crate.weight;
            ++count;
            isTouched = isTouched || crate.box.touches(box);
        }
    }
    const bool isDone = isTouched && weight >= weightWanted(world, sensor);
    return {.isDone = isDone, .part = isTouched && !isDone ? count : 0};
}

} // namespace

Standing standingOf(const Survey& survey, const Landmark& landmark, const World& world,
                    std::span<const Crate> crates) {
    switch (landmark.task) {
    case Task::Finish:
    case Task::Climb:
        break;
    case Task::Remove:
        return removalOf(world, landmark.entity);
    case Task::Unlock: {
        const auto* lock = world.get<Lock>(landmark.entity);
        return {.isDone = !lock || lock->unlocked};
    }
    case Task::Operate:
        return {.isDone = isOperated(survey.level.start, world, landmark.entity)};
    case Task::Weigh:
        return loadOn(world, landmark.entity, crates);
    }
    return {};
}

} // namespace gantry::solver
