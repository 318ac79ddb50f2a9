#pragma once

#include <cstdint>

namespace gantry {

struct ComponentType;

enum class GateMode : std::uint8_t { And, Or, Not };

/// Combines the signals to it into its own Signal.
struct Gate {
    GateMode mode = GateMode::And;
};

ComponentType describeGate();

} // namespace gantry
