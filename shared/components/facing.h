#pragma once

#include "shared/core/fixed.h"

namespace gantry {

struct ComponentType;

enum class Direction : std::uint8_t { Left, Right };

/// Which way an entity looks, grabs and throws. Without one it faces right.
struct Facing {
    Direction direction = Direction::Right;

    constexpr int sign() const { return direction == Direction::Left ? -1 : 1; }
};

ComponentType describeFacing();

} // namespace gantry
