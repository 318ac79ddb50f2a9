#pragma once

#include "shared/render/geometry.h"

#include <cstdint>

// What several backdrops have in their skies. Both are to be blended.

namespace gantry {

struct StarField {
    std::uint64_t seed = 1;
    glm::vec2 size{2, 1}; ///< It runs from the origin to here.
    float density = 210;  ///< Stars in a square of one picture height.
    glm::vec2 scale{1};   ///< Of each star.
    float strength = 1;
    float hazeHeight = 0; ///< Stars below this dim towards the bottom.
};

struct Planet {
    float radius = 0.17F;
    glm::vec3 low;  ///< Its darker bands, by day.
    glm::vec3 high; ///< Its lighter bands.
    glm::vec3 air;
    glm::vec3 night;
    glm::vec2 clouds{0.8F, 4.5F}; ///< How finely they vary along and across its bands.
    bool ringed = false;
};

Geometry starGeometry(const StarField& field);
Geometry planetGeometry(const Planet& planet);

} // namespace gantry
