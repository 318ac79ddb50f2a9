#pragma once

#include "shared/schema/constants.h"

namespace gantry {

struct ComponentType;

/// Shows a message while the player touches it.
struct Sign {
    Text text;
};

ComponentType describeSign();

} // namespace gantry
