#pragma once

#include "shared/components/path_follower.h"
#include "shared/components/walker.h"
#include "shared/core/hash.h"
#include "shared/core/terrain.h"
#include "shared/core/units.h"
#include "shared/sim/bodies.h"

// Small questions that several parts of the solver ask.

namespace gantry::solver {

/// The solver's distances are whole numbers: this many to a cell of easy going.
constexpr int perCell = 4;

template <class... Numbers>
constexpr std::uint64_t hashOf(Numbers... numbers) {
    std::uint64_t hash = 0;
    ((hash = (hash + static_cast<std::uint64_t>(numbers) + 1) * 0x9e3779b97f4a7c15U,
      hash ^= hash >> 29U),
     ...);
    return mixBits(hash);
}

/// Which stretch of length `size` holds `value`.
constexpr int binOf(Fixed value, Fixed size) {
    return value.raw() / size.raw() - (value.raw() % size.raw() < 0 ? 1 : 0);
}

constexpr GridPoint cellAt(Vec2 point) {
    return {point.x.floor(), point.y.floor()};
}

/// Along the axes, and through whatever is in the way.
constexpr int directDistance(Vec2 from, Vec2 to) {
    const Fixed step = 1_fx / perCell;
    return binOf(abs(to.x - from.x), step) + binOf(abs(to.y - from.y), step);
}

/// A point just above the middle of its underside, which is in the same cell as it stands in.
inline Vec2 feetOf(const World& world, Entity entity) {
    const Box box = extentOf(world, entity);
    return {box.centre().x, std::min(box.min.y + 0.25_fx, box.centre().y)};
}

/// How much higher a body will get if it holds on to its jump.
inline Fixed riseLeft(Fixed speed, int holdTicks, const Gravity& gravity) {
    constexpr Fixed most = 200_fx;
    const Fixed coasting = speed / std::max(gravity.acceleration, 0.01_fx) * speed / 2;
    return std::clamp(perTick(speed) * holdTicks + coasting, Fixed{}, most);
}

/// Calls `visit(Box)` with what the entity sweeps on each stretch of its path.
template <class Visit>
void eachStretch(const World& world, Entity entity, const PathFollower& follower, Visit visit) {
    const Box home = extentOf(world, entity).moved(Vec2{} - follower.travelled);
    Box from = home;
    for (const Vec2 point : world.constants()[follower.points]) {
        visit(from.united(home.moved(point)));
        from = home.moved(point);
    }
    if (follower.mode == PathMode::Loop) {
        visit(from.united(home));
    }
}

} // namespace gantry::solver
