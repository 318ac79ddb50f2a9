#pragma once

#include "shared/core/entity.h"
#include "shared/schema/constants.h"

namespace gantry {

struct ComponentType;

/// Sets off its Signal once the entities that it watches are gone.
struct Watcher {
    ListOf<Entity> watched;
};

ComponentType describeWatcher();

} // namespace gantry
