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

} // namespace gantry
