#pragma once

#include "shared/core/colour.h"
#include "shared/core/geometry.h"

namespace gantry {

struct ComponentType;

/// Lights what is near it, while it is on.
struct Light {
    Colour colour{255, 214, 160};
    Fixed intensity = 1_fx;
    Fixed range = 6_fx;
    Vec3 offset{0_fx, 0_fx, 1_fx};
};

ComponentType describeLight();

} // namespace gantry
