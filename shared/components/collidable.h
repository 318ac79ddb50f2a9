#pragma once

#include "shared/core/geometry.h"

namespace gantry {

struct ComponentType;

/// A solid box around the entity's centre.
struct Collidable {
    Vec2 size{1_fx, 1_fx};
};

ComponentType describeCollidable();

} // namespace gantry
