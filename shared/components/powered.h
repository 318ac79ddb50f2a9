#pragma once

#include <cstdint>

namespace gantry {

struct ComponentType;

/// What the links to an entity add up to. An entity without one is simply on.
struct Powered {
    std::int32_t links = 0;
    std::int32_t live = 0;
    std::int32_t rises = 0;
    std::int32_t held = 0;
};

ComponentType describePowered();

} // namespace gantry
