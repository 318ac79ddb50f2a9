#include "shared/core/colour.h"

#include <fmt/format.h>

#include <array>
#include <charconv>

namespace gantry {

std::optional<Colour> parseColour(std::string_view text) {
    if (!text.starts_with('#') || (text.size() != 7 && text.size() != 9)) {
        return std::nullopt;
    }
    std::array<std::uint8_t, 4> channels{0, 0, 0, 255};
    for (std::size_t channel = 0; channel < text.size() / 2; ++channel) {
        const char* digits = &text[1 + channel * 2];
        if (std::from_chars(digits, digits + 2, channels[channel], 16).ptr != digits + 2) {
            return std::nullopt;
        }
    }
    return Colour{channels[0], channels[1], channels[2], channels[3]};
}

std::string formatColour(Colour colour) {
    const auto rgb = fmt::format("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue);
    return colour.alpha == 255 ? rgb : fmt::format("{}{:02x}", rgb, colour.alpha);
}

} // namespace gantry
