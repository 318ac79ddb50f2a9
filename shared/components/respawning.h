#pragma once

#include <cstdint>

namespace gantry {

struct ComponentType;

/// Has lost a life. Play stands still until it is back.
struct Respawning {
    std::int32_t ticksLeft = 0;
};

ComponentType describeRespawning();

} // namespace gantry
