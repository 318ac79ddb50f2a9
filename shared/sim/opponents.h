#pragma once

#include "shared/sim/point_tree.h"
#include "shared/sim/space.h"

#include <array>

namespace gantry {

/// The entities worth going after, as they stand when this is made: players, and whatever has
/// Health, is awake and takes a side.
class Opponents {
public:
    explicit Opponents(const Space& space);

    /// The way from `from` to the nearest opponent of `seeker` within `range`. With `needsSight`
    /// those behind cover do not count.
    std::optional<Vec2> nearest(Entity seeker, Vec2 from, Fixed range, bool needsSight) const;

private:
    const Space& space_;
    mutable std::array<PointTree, 2> bySide_; ///< Each is arranged when it is first searched.
};

} // namespace gantry
