#include "shared/components/path_follower.h"
#include "shared/core/distance.h"
#include "shared/sim/shove.h"
#include "shared/sim/systems/systems.h"

namespace gantry {
namespace {

void headForNextStop(PathFollower& follower, int lastStop) {
    follower.waitLeft = follower.wait;
    switch (follower.mode) {
    case PathMode::BackAndForth:
        follower.returning = follower.stop == lastStop || (follower.returning && follower.stop > 0);
        follower.stop += follower.returning ? -1 : 1;
        break;
    case PathMode::Loop:
        follower.stop = follower.stop == lastStop ? 0 : follower.stop + 1;
        break;
    case PathMode::Once:
    case PathMode::Shuttle:
    case PathMode::Vanish:
        follower.stop = std::min(follower.stop + 1, lastStop);
        break;
    }
}

} // namespace

void followPaths(const Tick& tick) {
    tick.world.each<PathFollower>([&](Entity entity, PathFollower& follower) {
        const std::span<const Vec2> points = tick.world.constants()[follower.points];
        if (points.empty() || isHeld(tick.world, entity)) {
            return;
        }
        if (follower.waitLeft > 0) {
            --follower.waitLeft;
            return;
        }
        const auto lastStop = static_cast<int>(points.size());
        follower.stop = std::clamp(follower.stop, 0, lastStop);
        const Vec2 target = follower.stop == 0 ? Vec2{} : points[follower.stop - 1];
        const Vec2 step = shortened(target - follower.travelled, perTick(follower.speed));
        for (const Axis axis : {Axis::X, Axis::Y}) {
            follower.travelled =
                follower.travelled + Vec2::along(axis, shove(tick.space, entity, axis, step[axis]));
        }
        if (follower.travelled == target) {
            headForNextStop(follower, lastStop);
        }
    });
}

} // namespace gantry
