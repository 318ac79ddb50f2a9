#pragma once

#include "shared/core/fixed.h"

namespace gantry {

struct ComponentType;

/// A controller that drives a Walker or a Ship at an opponent. It overrules Patrol while it has
/// one.
struct Chase {
    Fixed range = 8_fx;
    Fixed distance;
    bool needsSight = true;
    bool jumps = true;
};

ComponentType describeChase();

} // namespace gantry
