#pragma once

#include "shared/components/key_colour.h"

namespace gantry {

struct ComponentType;

/// Waits for a key.
struct Lock {
    KeyColour colour = KeyColour::Gold;

    bool unlocked = false;
};

ComponentType describeLock();

} // namespace gantry
