#pragma once

#include "shared/core/geometry.h"

namespace gantry {

struct ComponentType;

/// Sizes and shifts the entity's Model, and leaves its collider and its children as they are.
struct ModelFit {
    Fixed scale = 1_fx;
    Vec3 offset;
};

ComponentType describeModelFit();

} // namespace gantry
