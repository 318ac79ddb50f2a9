#include "shared/components/camera.h"
#include "shared/components/checkpoint.h"
#include "shared/components/health.h"
#include "shared/components/respawning.h"
#include "shared/components/scroller.h"
#include "shared/sim/frame.h"
#include "shared/sim/power.h"
#include "shared/sim/script_runs.h"
#include "shared/sim/systems/ground.h"
#include "shared/sim/systems/systems.h"

namespace gantry {
namespace {

/// Looks for the place where a player, who has been put back at its start, goes on from.
class Return {
public:
    Return(const Tick& tick, Entity entity)
        : tick_(tick), entity_(entity), box_(extentOf(tick.world, entity)),
          falls_(tick.world.has<Gravity>(entity)),
          scroller_(tick.world.get<Scroller>(tick.world.first<Camera>())),
          frame_(cameraFrame(tick.world)) {}

    /// The offset from its start: to the checkpoint, or else to its usual place in a scrolling
    /// frame, or as near to that as is safe.
    Vec2 find() const {
        if (const Entity checkpoint = tick_.world.progress().checkpoint;
            tick_.world.isAlive(checkpoint)) {
            for (const Vec2 offset : waysTo(tick_.world, entity_, checkpoint)) {
                if (isSafe(offset)) {
                    return offset;
                }
            }
        }
        if (falls_ && !scroller_) {
            return {};
        }
        constexpr int farthest = 32;
        const Vec2 usual = scroller_ ? scroller_->travelled : Vec2{};
        for (int column = 0; column <= 2 * farthest; ++column) {
            for (int row = 0; row <= 2 * farthest; ++row) {
                if (const Vec2 offset = usual + Vec2{outwards(column), outwards(row)};
                    isSafe(offset)) {
                    return offset;
                }
            }
        }
        return tick_.space.isClearOfFixtures(box_.moved(usual)) ? usual : Vec2{};
    }

private:
    /// 0, 1, -1, 2, -2 and so on.
    static Fixed outwards(int index) {
        return Fixed::fromInt(index % 2 == 1 ? index / 2 + 1 : -index / 2);
    }

    bool isSafe(Vec2 offset) const {
        const Box box = box_.moved(offset);
        const Space& space = tick_.space;
        // A body with Gravity frees itself from other bodies.
        const bool isOpen =
            falls_ ? space.isClearOfFixtures(box) : space.isFree(box, {entity_, {}});
        if (!isOpen || !scroller_) {
            return isOpen;
        }
        if (frame_.united(box) != frame_ || touchesHazard(space, box)) {
            return false;
        }
        if (!falls_) {
            return true;
        }
        const Sweep drop = space.sweep(box, Axis::Y, frame_.min.y - box.min.y, {entity_, {}});
        return drop.obstacle && !touchesHazard(space, box.united(box.moved({{}, drop.distance})));
    }

    const Tick& tick_;
    Entity entity_;
    Box box_;
    bool falls_;
    const Scroller* scroller_;
    Box frame_;
};

void bringBack(const Tick& tick, Entity entity) {
    World& world = tick.world;
    if (!tick.level.start.isAlive(entity)) {
        world.destroy(entity);
        return;
    }
    world.restore(entity, tick.level.start);
    restartScripts(tick.level, world, entity);
    tick.space.shift(entity, Return(tick, entity).find());
    if (auto* health = world.get<Health>(entity)) {
        health->invulnerableLeft = health->invulnerableTime;
    }
    world.remove<Respawning>(entity);
    tick.announce(EventKind::Respawn, entity);
}

} // namespace

void reachCheckpoints(const Tick& tick) {
    World& world = tick.world;
    Entity& latest = world.progress().checkpoint;
    world.each<Checkpoint>([&](Entity entity, const Checkpoint&) {
        const bool hasLeftLatest = !world.isAlive(latest) || !playerAt(world, latest);
        if (hasLeftLatest && isOn(world, entity) && playerAt(world, entity)) {
            latest = entity;
            tick.announce(EventKind::Checkpoint, entity);
        }
    });
}

void respawn(const Tick& tick) {
    tick.world.each<Respawning>([&](Entity entity, Respawning& respawning) {
        if (--respawning.ticksLeft <= 0) {
            bringBack(tick, entity);
        }
    });
}

} // namespace gantry
