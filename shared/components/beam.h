#pragma once

#include "shared/core/colour.h"
#include "shared/core/geometry.h"

#include <cstdint>

namespace gantry {

struct ComponentType;

/// A ray that hurts. It warns while `charge` is from 1 to `warnTime`, and fires above that.
struct Beam {
    bool automatic = true;
    std::int32_t damage = 1;
    Fixed angle;
    Fixed length = 30_fx;
    Fixed width = 0.25_fx;
    std::int32_t warnTime = 30;
    Fixed sweepSpeed = 10_fx;
    Vec3 offset;
    Fixed muzzle = 0.5_fx;
    Colour colour{255, 59, 78};

    std::int32_t charge = 0;
    Vec2 start;
    Vec2 end;
};

ComponentType describeBeam();

} // namespace gantry
