#pragma once

#include "shared/core/colour.h"
#include "shared/core/fixed.h"
#include "shared/schema/constants.h"

namespace gantry {

struct ComponentType;

/// Draws a flat picture at the entity.
struct Sprite {
    Text asset;
    Fixed height = 1_fx;
    Colour tint;
    bool smooth = false;
};

ComponentType describeSprite();

} // namespace gantry
