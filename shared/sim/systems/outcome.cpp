#include "shared/components/goal.h"
#include "shared/components/respawning.h"
#include "shared/components/scripted.h"
#include "shared/core/units.h"
#include "shared/sim/power.h"
#include "shared/sim/systems/blows.h"
#include "shared/sim/systems/ground.h"
#include "shared/sim/systems/systems.h"

namespace gantry {
namespace {

/// How far below everything a player loses a life.
constexpr Fixed fatalDrop = 16_fx;
/// How far below everything other things are removed: long after any camera has lost them.
constexpr Fixed forgottenDrop = 256_fx;
/// How far past the world's reach things are removed, which keeps them clear of Fixed's limit.
constexpr Fixed outerEdge = Fixed::fromInt(worldReach + 1000);
/// For this many ticks play stands still after a life is lost, so that the player sees why.
constexpr int respawnTime = 30;

/// Whether it has left the world, or has fallen more than `drop` below everything.
inline bool isLost(const Tick& tick, Entity entity, Vec2 centre, Fixed drop) {
    // No body's top is lower than its centre.
    return std::max(centre.x, centre.y) > outerEdge || std::min(centre.x, centre.y) < -outerEdge ||
           (centre.y < tick.level.bottom - drop && isAirborne(tick.world, entity) &&
            extentOf(tick.world, entity).max.y < tick.level.bottom - drop);
}

bool isReached(const World& world, Entity entity, const Goal& goal, const Transform& transform) {
    bool reached = !goal.needsTouch;
    world.each<PlayerController, Transform>(
        [&](Entity player, const PlayerController&, const Transform&) {
            const Box box = extentOf(world, player);
            // A solid goal counts from its sides, which may be all that can be reached.
            reached = reached || (entity != player && (box.touches(boxAt(transform, goal.size)) ||
                                                       box.touches(extentOf(world, entity))));
        });
    return reached;
}

} // namespace

void reachGoals(const Tick& tick) {
    World& world = tick.world;
    Progress& progress = world.progress();
    world.each<Goal, Transform>([&](Entity entity, const Goal& goal, const Transform& transform) {
        if (progress.outcome == Outcome::Playing && isOn(world, entity) &&
            isReached(world, entity, goal, transform)) {
            progress.outcome = Outcome::Won;
            progress.goal = entity;
            tick.announce(EventKind::Win, entity);
        }
    });
}

void loseLives(const Tick& tick) {
    World& world = tick.world;
    Progress& progress = world.progress();
    if (progress.outcome != Outcome::Playing) {
        return;
    }
    Entity fallen;
    world.each<PlayerController>([&](Entity entity, const PlayerController&) {
        const auto* orders = world.get<Scripted>(entity);
        if ((orders && orders->losesLife) || isFinished(world, entity) ||
            isLost(tick, entity, centreOf(world, entity), fatalDrop) ||
            isLeftBehind(world, entity) || touchesHazard(tick.space, extentOf(world, entity))) {
            fallen = entity;
            world.add<Respawning>(entity, respawnTime);
            tick.announce(EventKind::LoseLife, entity);
        }
    });
    // Bodies that answer the same buttons and go down together cost one life.
    if (fallen) {
        progress.carried.power = std::max(progress.carried.power - 1, 0);
        if (--progress.carried.lives <= 0) {
            progress.outcome = Outcome::Lost;
            tick.announce(EventKind::Lose, fallen);
        }
    }
}

void removeFallen(const Tick& tick) {
    tick.world.eachStirring<Transform>([&](Entity entity, const Transform& transform) {
        if (isLost(tick, entity, transform.position.xy(), forgottenDrop) &&
            !tick.world.has<Respawning>(entity)) {
            tick.world.destroy(entity);
        }
    });
}

} // namespace gantry
