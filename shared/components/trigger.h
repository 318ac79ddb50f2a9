#pragma once

#include <cstdint>

namespace gantry {

struct ComponentType;

enum class Sensed : std::uint8_t { Player, Enemies, Bodies };

/// Sets off its Signal while something is in its Hitbox.
struct Trigger {
    Sensed senses = Sensed::Player;
};

ComponentType describeTrigger();

} // namespace gantry
