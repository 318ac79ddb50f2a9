#pragma once

#include "shared/core/entity.h"
#include "shared/schema/constants.h"

namespace gantry {

struct ComponentType;

/// Was made in play.
struct Spawned {
    Text prefab;
    Entity source;
};

ComponentType describeSpawned();

} // namespace gantry
