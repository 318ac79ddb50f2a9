#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gantry {

/// sRGB with straight alpha.
struct Colour {
    std::uint8_t red = 255;
    std::uint8_t green = 255;
    std::uint8_t blue = 255;
    std::uint8_t alpha = 255;

    bool operator==(const Colour&) const = default;
};

/// Reads `#rrggbb` or `#rrggbbaa`.
std::optional<Colour> parseColour(std::string_view text);

/// Leaves the alpha out when it is opaque.
std::string formatColour(Colour colour);

} // namespace gantry
