#pragma once

#include "shared/schema/constants.h"

#include <cstdint>

namespace gantry {

struct ComponentType;

/// Lets an entity be hurt.
struct Health {
    std::int32_t points = 3;
    std::int32_t invulnerableTime = 0;
    bool stompable = false;
    bool armoured = false;
    Text barLabel;

    std::int32_t lost = 0;
    std::int32_t invulnerableLeft = 0;
};

ComponentType describeHealth();

} // namespace gantry
