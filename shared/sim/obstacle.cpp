#include "shared/sim/obstacle.h"

namespace gantry {

Box Obstacle::facing(const Box& body, Axis axis) const {
    if (!isSlope()) {
        return box;
    }
    const bool risesRight = shape == Cell::SlopeRight;
    const auto withinCell = [](Fixed length) { return std::clamp(length, Fixed{}, 1_fx); };
    Box result = box;
    if (axis == Axis::Y) {
        result.max.y =
            box.min.y + withinCell(risesRight ? body.max.x - box.min.x : box.max.x - body.min.x);
    } else if (risesRight) {
        result.min.x += withinCell(body.min.y - box.min.y);
    } else {
        result.max.x -= withinCell(body.min.y - box.min.y);
    }
    return result;
}

bool Obstacle::contains(const Box& body) const {
    return shape != Cell::OneWay && facing(body, Axis::Y).overlaps(body);
}

std::optional<Fixed> Obstacle::gapFrom(const Box& body, Axis axis, int direction) const {
    const bool falling = axis == Axis::Y && direction < 0;
    if (!box.overlapsOn(body, across(axis)) || (shape == Cell::OneWay && !falling)) {
        return std::nullopt;
    }
    const Box solid = facing(body, axis);
    const Fixed gap =
        direction > 0 ? solid.min[axis] - body.max[axis] : body.min[axis] - solid.max[axis];
    const Fixed least = shape == Cell::OneWay ? -roundingSlack : Fixed{};
    return gap >= least ? std::optional(std::max(gap, Fixed{})) : std::nullopt;
}

} // namespace gantry
