#pragma once

#include "shared/core/fixed.h"

#include <cstdint>

namespace gantry {

struct ComponentType;

/// What an entity's controller wants in this tick. Controllers write it and bodies read it, so any
/// controller can drive any body.
struct Intent {
    std::int32_t moveX = 0; ///< -1, 0 or 1.
    std::int32_t moveY = 0;
    Fixed speed;
    bool relative = false;
    bool jumpHeld = false;
    bool fireHeld = false;
    bool jump = false; ///< True only in the tick when it is first asked for, like those below.
    bool grab = false;
    bool fire = false;
    bool use = false;
};

ComponentType describeIntent();

} // namespace gantry
