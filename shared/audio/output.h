#pragma once

#include <cstdint>

namespace gantry {

/// Where the mixed sound goes.
enum class Output : std::uint8_t {
    SoundCard,
    Loopback ///< Into memory, when asked for. Time passes only then.
};

constexpr int loopbackRate = 44'100;

} // namespace gantry
