#include "shared/components/goal.h"
#include "shared/components/player_controller.h"
#include "shared/sim/systems/systems.h"

namespace gantry {
namespace {

/// How far below everything a player loses a life.
constexpr Fixed fatalDrop = 16_fx;
/// How far below everything other things are removed: long after any camera has lost them.
constexpr Fixed forgottenDrop = 256_fx;
/// How far past the world's reach things are removed, which keeps them clear of Fixed's limit.
constexpr Fixed outerEdge = Fixed::fromInt(worldReach + 1000);

/// Spikes fill the lower half of their cell, and spare whoever only grazes its sides.
Box spikesIn(GridPoint place) {
    const Box cell = cellBox(place);
    return {cell.min + Vec2{0.125_fx, {}}, cell.max - Vec2{0.125_fx, 0.5_fx}};
}

bool touchesHazard(const Space& space, const Box& box) {
    bool found = false;
    space.eachCell(box, [&](GridPoint place, Cell cell, const Terrain&) {
        found = found || (cell == Cell::Hazard && spikesIn(place).overlaps(box));
    });
    return found;
}

bool hasLeftWorld(const Transform& transform) {
    return abs(transform.position.x) > outerEdge || abs(transform.position.y) > outerEdge;
}

void respawn(const Tick& tick, Entity entity, const Transform& transform) {
    const auto* start = tick.level.start.get<Transform>(entity);
    if (!start) {
        tick.world.destroy(entity);
        return;
    }
    tick.space.shift(entity, start->position.xy() - transform.position.xy());
    tick.world.restore(entity, tick.level.start);
}

} // namespace

void reachGoals(const Tick& tick) {
    World& world = tick.world;
    world.each<PlayerController, Transform>(
        [&](Entity player, const PlayerController&, const Transform&) {
            const Box box = extentOf(world, player);
            world.each<Goal, Transform>(
                [&](Entity entity, const Goal& goal, const Transform& transform) {
                    // A solid goal counts from its sides, which may be all that can be reached.
                    if (entity != player && (box.touches(boxAt(transform, goal.size)) ||
                                             box.touches(extentOf(world, entity)))) {
                        world.progress().outcome = Outcome::Won;
                    }
                });
        });
}

void loseLives(const Tick& tick) {
    Progress& progress = tick.world.progress();
    tick.world.each<PlayerController, Transform>(
        [&](Entity entity, const PlayerController&, const Transform& transform) {
            const Box box = extentOf(tick.world, entity);
            const bool fell = box.max.y < tick.level.bottom - fatalDrop || hasLeftWorld(transform);
            if (progress.outcome != Outcome::Playing || !(fell || touchesHazard(tick.space, box))) {
                return;
            }
            if (--progress.carried.lives > 0) {
                respawn(tick, entity, transform);
            } else {
                progress.outcome = Outcome::Lost;
            }
        });
}

void removeFallen(const Tick& tick) {
    tick.world.each<Transform>([&](Entity entity, const Transform& transform) {
        if (transform.position.y < tick.level.bottom - forgottenDrop || hasLeftWorld(transform)) {
            tick.world.destroy(entity);
        }
    });
}

} // namespace gantry
