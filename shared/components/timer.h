#pragma once

#include <cstdint>

namespace gantry {

struct ComponentType;

/// Sets off its Signal by the clock. It starts again whenever it is turned on.
struct Timer {
    std::int32_t delay = 0;
    std::int32_t onTime = 60;
    std::int32_t offTime = 60;
    bool repeat = true;

    std::int32_t elapsed = 0;
};

ComponentType describeTimer();

} // namespace gantry
