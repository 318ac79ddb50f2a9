#pragma once

#include "shared/core/colour.h"
#include "shared/schema/constants.h"

namespace gantry {

struct ComponentType;

/// Draws a lit 3D model at the entity.
struct Model {
    Text asset;
    Colour tint;
};

ComponentType describeModel();

} // namespace gantry
