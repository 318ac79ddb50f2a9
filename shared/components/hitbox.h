#pragma once

#include "shared/core/geometry.h"

namespace gantry {

struct ComponentType;

/// Where an entity touches others. Without one its collider counts, or else one cell.
struct Hitbox {
    Vec2 size{1_fx, 1_fx};
};

ComponentType describeHitbox();

} // namespace gantry
