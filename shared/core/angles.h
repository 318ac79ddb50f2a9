#pragma once

#include "shared/core/geometry.h"

// Trigonometry in degrees, anticlockwise from the right. It is worked out in integers, because the
// C library's differs between processors, and is exactly symmetric about both axes.

namespace gantry {

/// The same direction, from just above -180 to 180.
Fixed wrappedAngle(Fixed degrees);

/// The vector of length one in that direction.
Vec2 unitAt(Fixed degrees);

/// Zero for the zero vector.
Fixed angleOf(Vec2 vector);

/// Turns an angle that is measured from a facing (1 or -1) into one from the right, and back.
inline Fixed angleFacing(Fixed degrees, int facing) {
    return wrappedAngle(facing < 0 ? 180_fx - degrees : degrees);
}

} // namespace gantry
