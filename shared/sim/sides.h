#pragma once

#include "shared/components/team.h"
#include "shared/sim/space.h"

#include <array>

// Who is against whom.

namespace gantry {

/// Its Team, or else the player's side if it has a PlayerController, or else the enemy's. An
/// attached child with neither is on its parent's side.
Side sideOf(const World& world, Entity entity);

constexpr bool areOpposed(Side one, Side other) {
    return one != other || one == Side::None;
}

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
    std::array<std::vector<std::pair<Entity, Vec2>>, 2> bySide_;
};

} // namespace gantry
