#pragma once

#include "shared/core/entity.h"

namespace gantry {

struct ComponentType;

/// Sends what enters it to another entity, if there is room.
struct Teleporter {
    Entity destination;
    bool automatic = true;
    bool playerOnly = false;
};

ComponentType describeTeleporter();

} // namespace gantry
