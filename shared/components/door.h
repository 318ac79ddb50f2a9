#pragma once

#include "shared/core/geometry.h"

#include <cstdint>

namespace gantry {

struct ComponentType;

/// Takes an entity's Collidable away while it is more than half open.
struct Door {
    std::int32_t time = 20;

    std::int32_t opened = 0;
    Vec2 size;
    bool wasClear = false;
};

ComponentType describeDoor();

} // namespace gantry
