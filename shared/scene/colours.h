#pragma once

#include "shared/core/colour.h"

#include <glm/glm.hpp>
#include <glm/gtc/color_space.hpp>

#include <cmath>

namespace gantry {

constexpr Colour dangerColour{255, 44, 60};
constexpr Colour friendlyColour{80, 210, 255};

/// With `share` of its opacity.
inline Colour faded(Colour colour, float share) {
    const float alpha = static_cast<float>(colour.alpha) * glm::clamp(share, 0.0F, 1.0F);
    colour.alpha = static_cast<std::uint8_t>(std::lround(alpha));
    return colour;
}

/// Its red, green and blue from 0 to 1, still in sRGB.
inline glm::vec3 fractionsOf(Colour colour) {
    return glm::vec3(colour.red, colour.green, colour.blue) / 255.0F;
}

/// The light that something of this colour gives.
inline glm::vec3 lightOf(Colour colour) {
    return glm::convertSRGBToLinear(fractionsOf(colour));
}

} // namespace gantry
