#pragma once

#include "shared/core/geometry.h"

namespace gantry {

/// Rounded down. Worked out in integers, so it is the same on every machine.
Fixed length(Vec2 vector);

/// `vector` itself if it is no longer than `limit`, and otherwise that much of it.
Vec2 shortened(Vec2 vector, Fixed limit);

} // namespace gantry
