#pragma once

#include <cstdint>

namespace gantry {

struct ComponentType;

enum class Side : std::uint8_t { Player, Enemy, None };

/// Whose side an entity is on.
struct Team {
    Side side = Side::Enemy;
};

ComponentType describeTeam();

} // namespace gantry
