#pragma once

#include "shared/core/geometry.h"
#include "shared/schema/constants.h"

#include <cstdint>

namespace gantry {

struct ComponentType;

enum class PathMode : std::uint8_t { BackAndForth, Loop, Once, Shuttle, Vanish };

/// Moves an entity from where it starts through each of `points`.
struct PathFollower {
    ListOf<Vec2> points;
    Fixed speed = 3_fx;
    PathMode mode = PathMode::BackAndForth;
    std::int32_t wait = 30;
    bool curved = false;

    Vec2 travelled;
    std::int32_t stop = 1; ///< Zero is the start.
    bool returning = false;
    std::int32_t waitLeft = 0;
};

ComponentType describePathFollower();

} // namespace gantry
