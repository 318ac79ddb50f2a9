#include "shared/solve/survey.h"

#include "shared/components/counter.h"
#include "shared/components/goal.h"
#include "shared/components/key.h"
#include "shared/components/lock.h"
#include "shared/components/pressure_plate.h"
#include "shared/components/reward.h"
#include "shared/components/signal.h"
#include "shared/components/switch.h"
#include "shared/components/timer.h"
#include "shared/components/trigger.h"
#include "shared/components/watcher.h"
#include "shared/solve/crates.h"
#include "shared/solve/measures.h"

namespace gantry::solver {
namespace {

constexpr std::size_t mostLedges = 32;

void addDownstream(const World& world, Entity source, std::set<Entity>& found) {
    std::vector<Entity> open{source};
    while (!open.empty()) {
        const auto* signal = world.get<Signal>(open.back());
        open.pop_back();
        for (const Entity target : world.constants()[signal ? signal->targets : ListOf<Entity>{}]) {
            if (found.insert(target).second) {
                open.push_back(target);
            }
        }
    }
}

/// Whether something is left of the signal once its cause has gone.
bool isRemembered(const World& world, Entity entity, const Signal& signal) {
    std::set<Entity> downstream;
    addDownstream(world, entity, downstream);
    return signal.once || signal.holdTime > 0 || std::ranges::any_of(downstream, [&](Entity other) {
               const auto* relay = world.get<Signal>(other);
               return world.has<Timer>(other) || world.has<Counter>(other) ||
                      (relay && (relay->once || relay->holdTime > 0));
           });
}

bool dropsKeyOrGoal(const Level& level, const Reward& reward) {
    const auto found = level.templates.find(level.start.constants()[reward.drop]);
    return found != level.templates.end() &&
           std::ranges::any_of(found->second.entities, [&](Entity part) {
               return level.prototypes.has<Key>(part) || level.prototypes.has<Goal>(part);
           });
}

std::set<std::pair<Task, Entity>> tasksOf(const Level& level, bool hasCrates) {
    const World& world = level.start;
    std::set<std::pair<Task, Entity>> tasks;
    world.each<Goal>([&](Entity entity, const Goal&) { tasks.emplace(Task::Finish, entity); });
    world.each<Key>([&](Entity entity, const Key&) { tasks.emplace(Task::Remove, entity); });
    world.each<Lock>([&](Entity entity, const Lock&) { tasks.emplace(Task::Unlock, entity); });
    world.each<Reward>([&](Entity entity, const Reward& reward) {
        if (dropsKeyOrGoal(level, reward)) {
            tasks.emplace(Task::Remove, entity);
        }
    });
    world.each<Watcher>([&](Entity, const Watcher& watcher) {
        for (const Entity watched : world.constants()[watcher.watched]) {
            if (world.isAlive(watched)) {
                tasks.emplace(Task::Remove, watched);
            }
        }
    });
    world.each<Signal>([&](Entity entity, const Signal& signal) {
        if (world.constants()[signal.targets].empty()) {
            return;
        }
        const auto* trigger = world.get<Trigger>(entity);
        const bool isPlate = world.has<PressurePlate>(entity);
        if (world.has<Switch>(entity) ||
            ((trigger || isPlate) && isRemembered(world, entity, signal))) {
            tasks.emplace(Task::Operate, entity);
        }
        if (hasCrates && !signal.once &&
            (isPlate || (trigger && trigger->senses == Sensed::Bodies))) {
            tasks.emplace(Task::Weigh, entity);
        }
    });
    return tasks;
}

} // namespace

Survey::Survey(const Level& surveyed)
    : level(surveyed), chart(surveyed),
      hasCrates(!cratesIn(level.start).empty() || !cratesIn(level.prototypes).empty()) {
    const World& start = level.start;
    for (const auto& [task, entity] : tasksOf(level, hasCrates)) {
        if (landmarks.size() < mostLandmarks) {
            landmarks.push_back(
                {entity, task, centreOf(start, entity), chart.fieldTo(hitboxOf(start, entity))});
        } else {
            uncharted.push_back({entity, task});
        }
    }
    const std::size_t most = std::min(landmarks.size() + mostLedges, mostLandmarks);
    for (const Ledge ledge : hasCrates ? chart.ledges() : std::vector<Ledge>()) {
        if (landmarks.size() < most) {
            const Box top = cellBox(ledge.top);
            landmarks.push_back({{}, Task::Climb, top.centre(), chart.fieldTo(top), ledge});
        }
    }
    start.each<Timer>([&](Entity entity, const Timer&) { addDownstream(start, entity, timed); });
}

int Survey::distance(const World& world, const Landmark& landmark, Vec2 from) const {
    const auto* goal = world.get<Goal>(landmark.entity);
    if (goal && !goal->needsTouch && landmark.task == Task::Finish) {
        return 0;
    }
    const Vec2 place =
        world.isAlive(landmark.entity) ? centreOf(world, landmark.entity) : landmark.home;
    const int strayed = directDistance(place, landmark.home);
    const int charted = chart.distance(landmark.field, from);
    // The field still leads towards one that has moved, until the player is as near as that.
    return strayed <= 2 * perCell ? charted
                                  : std::max(charted - strayed, directDistance(from, place));
}

bool Survey::isWalledOff() const {
    const World& start = level.start;
    const Entity player = start.first<PlayerController>();
    // A script can move anything anywhere.
    return player && level.scripts.empty() && level.prototypes.count<Goal>() == 0 &&
           std::ranges::all_of(landmarks, [&](const Landmark& landmark) {
               return landmark.task != Task::Finish ||
                      (!start.has<PathFollower>(landmark.entity) &&
                       distance(start, landmark, centreOf(start, player)) >= Chart::throughWall);
           });
}

} // namespace gantry::solver
