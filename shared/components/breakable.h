#pragma once

#include <cstdint>

namespace gantry {

struct ComponentType;

/// Is destroyed by one blow from either side. Beams do not break it, so it gives cover.
struct Breakable {
    bool headBump = true;
    std::int32_t crumbleTime = 0;

    std::int32_t crumbled = 0;
    bool broken = false;
};

ComponentType describeBreakable();

} // namespace gantry
