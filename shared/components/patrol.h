#pragma once

#include "shared/core/fixed.h"

#include <cstdint>

namespace gantry {

struct ComponentType;

/// A controller that drives a Walker or a Ship back and forth.
struct Patrol {
    Fixed range;
    bool turnAtLedges = true;
    bool vertical = false;

    std::int32_t heading = 0;
    Fixed origin;
};

ComponentType describePatrol();

} // namespace gantry
