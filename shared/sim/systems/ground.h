#pragma once

#include "shared/sim/space.h"

// Where a body can go. `direction` is 1 or -1.

namespace gantry {

/// What the body would run into at once, other than a slope that it can climb.
std::optional<Obstacle> wallAhead(const Space& space, Entity entity, Axis axis, int direction);

/// Whether a body on the ground would next step into a drop or onto a hazard.
bool isAtBrink(const Space& space, Entity entity, int direction);

/// Which way to steer to close a gap, or zero once it is within `enough`. A little slack keeps a
/// body from dithering about the spot.
inline int headingFor(Fixed gap, Fixed enough = {}) {
    return abs(gap) > std::max(enough, 0.25_fx) ? gap.sign() : 0;
}

/// The offsets that would put a body at `place`, best first: standing in it, then on top of it.
/// One that flies goes to the middle instead.
std::array<Vec2, 2> waysTo(const World& world, Entity entity, Entity place);

bool touchesHazard(const Space& space, const Box& box);

} // namespace gantry
