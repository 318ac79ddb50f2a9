#pragma once

#include "shared/core/fixed.h"

namespace gantry {

struct ComponentType;

/// What an entity's controller wants in this tick. Controllers write it and bodies read it, so any
/// controller can drive any body.
struct Intent {
    std::int32_t moveX = 0; ///< -1, 0 or 1.
    std::int32_t moveY = 0;
    bool jumpHeld = false;
    bool jump = false; ///< True only in the tick when it is first asked for, as is `grab`.
    bool grab = false;
};

ComponentType describeIntent();

} // namespace gantry
