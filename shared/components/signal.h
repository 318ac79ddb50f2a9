#pragma once

#include "shared/core/entity.h"
#include "shared/schema/constants.h"

#include <cstdint>

namespace gantry {

struct ComponentType;

/// The output of an entity, which several causes may share.
struct Signal {
    ListOf<Entity> targets;
    bool invert = false;
    bool once = false;
    std::int32_t holdTime = 0;

    bool cause = false;
    std::int32_t holdLeft = 0;
    bool on = false;
};

ComponentType describeSignal();

} // namespace gantry
