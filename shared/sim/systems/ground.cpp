#include "shared/sim/systems/ground.h"

#include "shared/components/health.h"
#include "shared/sim/motion.h"

namespace gantry {
namespace {

constexpr Fixed feelerLength = 0.0625_fx;
/// A step down of no more than this is not a drop.
constexpr Fixed smallStep = 0.25_fx;

/// Spikes fill the lower half of their cell, and spare whoever only grazes its sides.
Box spikesIn(GridPoint place) {
    const Box cell = cellBox(place);
    return {cell.min + Vec2{0.125_fx, {}}, cell.max - Vec2{0.125_fx, 0.5_fx}};
}

} // namespace

std::optional<Obstacle> wallAhead(const Space& space, Entity entity, Axis axis, int direction) {
    const auto [gap, obstacle] = probe(space, entity, axis, feelerLength * direction);
    // It goes right up to what can be hurt, or its Damage would never touch that.
    if (obstacle && !gap.isZero() && space.world().has<Health>(obstacle->entity)) {
        return std::nullopt;
    }
    if (!obstacle || axis == Axis::Y) {
        return obstacle;
    }
    // At the head of a slope, the level ground is a little above the feet.
    const bool isLow = obstacle->box.max.y - extentOf(space.world(), entity).min.y <= feelerLength;
    return obstacle->rises(direction) || isLow ? std::nullopt : obstacle;
}

bool isAtBrink(const Space& space, Entity entity, int direction) {
    const auto* gravity = space.world().get<Gravity>(entity);
    if (!gravity || !gravity->grounded) {
        return false;
    }
    const Box box = extentOf(space.world(), entity);
    const Fixed front = direction > 0 ? box.max.x : box.min.x;
    const Box toe = Box::around({front + feelerLength * direction, box.min.y + smallStep},
                                {feelerLength, feelerLength});
    // Going down a slope, a box rests on its heel, with its toe as far up as it is wide.
    bool isNearSlope = false;
    space.eachCell(box.united(toe.moved({{}, -smallStep * 2})),
                   [&](GridPoint, Cell cell, const Terrain&) {
                       isNearSlope = isNearSlope || Obstacle{.shape = cell}.isSlope();
                   });
    const Fixed depth = smallStep * 2 + (isNearSlope ? box.size().x : Fixed{});
    return !space.sweep(toe, Axis::Y, -depth, {entity, {}}).obstacle || touchesHazard(space, toe);
}

std::array<Vec2, 2> waysTo(const World& world, Entity entity, Entity place) {
    const Box body = extentOf(world, entity);
    const Box area = hitboxOf(world, place);
    const Vec2 centred = centreOf(world, place) - centreOf(world, entity);
    return {world.has<Gravity>(entity) ? Vec2{centred.x, area.min.y - body.min.y} : centred,
            Vec2{centred.x, area.max.y - body.min.y}};
}

bool touchesHazard(const Space& space, const Box& box) {
    bool found = false;
    space.eachCell(box, [&](GridPoint place, Cell cell, const Terrain&) {
        found = found || (cell == Cell::Hazard && spikesIn(place).overlaps(box));
    });
    return found;
}

} // namespace gantry
