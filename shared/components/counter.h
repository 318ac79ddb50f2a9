#pragma once

#include <cstdint>

namespace gantry {

struct ComponentType;

/// Sets off its Signal once the signals to it have come on enough times.
struct Counter {
    std::int32_t goal = 3;
    bool repeat = false;

    std::int32_t count = 0;
};

ComponentType describeCounter();

} // namespace gantry
