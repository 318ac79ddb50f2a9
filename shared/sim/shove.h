#pragma once

#include "shared/sim/space.h"

namespace gantry {

/// Moves a machine such as a lift. Bodies with Gravity that are in its way go ahead of it, and its
/// riders come along. It stops where they or it can go no further, so nothing is ever crushed.
/// Returns how far it went.
Fixed shove(Space& space, Entity entity, Axis axis, Fixed distance);

} // namespace gantry
