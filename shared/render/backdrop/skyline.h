#pragma once

#include "shared/render/geometry.h"

#include <cstdint>

namespace gantry {

/// One row of distant station structures, in picture heights.
struct Skyline {
    std::uint64_t seed = 0;
    float scale = 1;  ///< Of its structures.
    float ground = 0; ///< The height that they stand at.
    float haze = 0;   ///< From 0 for a dark silhouette to 1 for the colour of the sky.
};

/// The colour of the clear sky at height `y`: hazy low down, and nearly black overhead.
glm::vec3 skyColour(float y);

/// Towers, cranes, tanks and arrays on a strip from 0 to `width`, which joins up with itself.
Geometry skylineGeometry(const Skyline& skyline, float width);

} // namespace gantry
