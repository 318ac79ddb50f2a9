#pragma once

#include "shared/core/geometry.h"

namespace gantry {

struct ComponentType;

/// Slides an entity's look with the camera, so that it seems far off in a flat view.
struct Parallax {
    Vec2 factor{0.5_fx, 0.5_fx};
    Vec2 origin;
};

ComponentType describeParallax();

} // namespace gantry
