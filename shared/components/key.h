#pragma once

#include "shared/components/key_colour.h"

namespace gantry {

struct ComponentType;

/// Once collected, opens one Lock of its colour in this level.
struct Key {
    KeyColour colour = KeyColour::Gold;
};

ComponentType describeKey();

} // namespace gantry
