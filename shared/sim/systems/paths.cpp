#include "shared/components/path_follower.h"
#include "shared/core/distance.h"
#include "shared/core/units.h"
#include "shared/sim/power.h"
#include "shared/sim/shove.h"
#include "shared/sim/systems/systems.h"

namespace gantry {
namespace {

/// The corners of a path, counted from its start. A curve is many short, straight stretches.
class Route {
public:
    Route(const PathFollower& follower, std::span<const Vec2> points)
        : points_(points), isLoop_(follower.mode == PathMode::Loop),
          perPoint_(follower.curved ? 16 : 1) {}

    int last() const {
        return isLoop_ ? nodeCount() * perPoint_ - 1 : (nodeCount() - 1) * perPoint_;
    }
    bool restsAt(int corner) const {
        return perPoint_ == 1 || corner == 0 || (corner == last() && !isLoop_);
    }

    /// On the Catmull-Rom spline through the points.
    Vec2 at(int corner) const {
        const int from = corner / perPoint_;
        const Fixed t = Fixed::fromInt(corner % perPoint_) / perPoint_;
        const Fixed square = t * t;
        const Fixed cube = square * t;
        return node(from - 1) * ((square * 2 - cube - t) / 2) +
               node(from) * ((cube * 3 - square * 5) / 2 + 1_fx) +
               node(from + 1) * ((square * 4 - cube * 3 + t) / 2) +
               node(from + 2) * ((cube - square) / 2);
    }

private:
    int nodeCount() const { return static_cast<int>(points_.size()) + 1; }
    Vec2 node(int index) const {
        const int kept =
            isLoop_ ? (index + nodeCount()) % nodeCount() : std::clamp(index, 0, nodeCount() - 1);
        return kept == 0 ? Vec2{} : points_[kept - 1];
    }

    std::span<const Vec2> points_;
    bool isLoop_;
    int perPoint_;
};

/// Whether there is a next corner.
bool headForNext(PathFollower& follower, const Route& route) {
    const int reached = follower.stop;
    if (follower.mode == PathMode::BackAndForth) {
        follower.returning = reached == route.last() || (follower.returning && reached > 0);
    }
    const bool wraps = follower.mode == PathMode::Loop && reached == route.last();
    follower.stop =
        wraps ? 0 : std::clamp(reached + (follower.returning ? -1 : 1), 0, route.last());
    if (follower.stop != reached && route.restsAt(reached)) {
        follower.waitLeft = follower.wait;
    }
    return follower.stop != reached;
}

void turnShuttle(PathFollower& follower, bool goesHome) {
    if (follower.returning != goesHome) {
        follower.returning = goesHome;
        follower.stop += goesHome ? -1 : 1;
        follower.waitLeft = 0;
    }
}

void advance(const Tick& tick, Entity entity, PathFollower& follower, const Route& route) {
    // What is left over at a corner is spent on the next stretch, so that the speed stays even.
    constexpr int mostCorners = 16;
    Fixed budget = perTick(follower.speed);
    for (int corner = 0; corner < mostCorners && budget.sign() > 0; ++corner) {
        const Vec2 target = route.at(follower.stop);
        const Vec2 step = shortened(target - follower.travelled, budget);
        for (const Axis axis : {Axis::X, Axis::Y}) {
            follower.travelled =
                follower.travelled + Vec2::along(axis, shove(tick.space, entity, axis, step[axis]));
        }
        if (follower.travelled != target) {
            return;
        }
        const bool goesOn = headForNext(follower, route);
        if (!goesOn && follower.mode == PathMode::Vanish) {
            tick.world.destroy(entity);
        }
        budget = goesOn && follower.waitLeft == 0 ? budget - length(step) : Fixed{};
    }
}

} // namespace

void followPaths(const Tick& tick) {
    World& world = tick.world;
    world.each<PathFollower>([&](Entity entity, PathFollower& follower) {
        const std::span<const Vec2> points = world.constants()[follower.points];
        const bool isShuttle = follower.mode == PathMode::Shuttle;
        if (points.empty() || isHeld(world, entity) || !(isShuttle || isOn(world, entity))) {
            return;
        }
        if (isShuttle) {
            turnShuttle(follower, !isOn(world, entity));
        }
        const Route route(follower, points);
        follower.stop = std::clamp(follower.stop, 0, route.last());
        if (follower.waitLeft > 0) {
            --follower.waitLeft;
        } else {
            advance(tick, entity, follower, route);
        }
    });
}

} // namespace gantry
