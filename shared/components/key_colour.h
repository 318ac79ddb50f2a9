#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace gantry {

enum class KeyColour : std::uint8_t { Gold, Red, Green, Blue };

/// In the order of KeyColour's values.
constexpr std::array<std::string_view, 4> keyColourNames{"gold", "red", "green", "blue"};

} // namespace gantry
