#pragma once

#include "shared/components/event_kind.h"
#include "shared/core/colour.h"
#include "shared/core/geometry.h"

namespace gantry {

struct ComponentType;

/// Gives off particles, while it is on.
struct Emitter {
    Effect effect = Effect::Smoke;
    Fixed rate = 12_fx;
    Fixed angle = 90_fx;
    Fixed size = 1_fx;
    Colour tint;
    Vec3 offset;
};

ComponentType describeEmitter();

} // namespace gantry
