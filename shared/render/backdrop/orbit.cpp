#include "shared/render/backdrop/orbit.h"

#include "shared/render/backdrop/sketch.h"
#include "shared/render/backdrop/sky.h"
#include "shared/render/backdrop/skyline.h"

#include <glm/gtc/noise.hpp>

#include <algorithm>

namespace gantry {
namespace {

constexpr float skylineWidth = 4;

glm::vec3 nebulaAt(glm::vec2 point) {
    const glm::vec2 place = point * glm::vec2(3.4F, 2.2F) + 7.3F;
    const float cloud = 0.55F + 0.6F * glm::perlin(place) + 0.3F * glm::perlin(place * 2.7F);
    const float offBand = (point.y - 0.14F + point.x * 0.55F) / 0.27F;
    const glm::vec3 hue = glm::mix(rgb(0x1a0e2c), rgb(0x041a24), point.x + 0.5F);
    return hue * std::max(cloud, 0.0F) * std::exp(-offBand * offBand);
}

Sheet sky() {
    Geometry geometry;
    sketch::grid(geometry, 24, 16, [](float across, float up) {
        const glm::vec2 point = glm::vec2(across, up) - 0.5F;
        return sketch::spot(point, skyColour(point.y) + nebulaAt(point));
    });
    return {geometry, {.stretched = true}};
}

/// It moves only a little way up or down, so that a tall level keeps its skyline.
Sheet row(const Skyline& skyline, float parallax) {
    return {skylineGeometry(skyline, skylineWidth),
            {.parallax = parallax,
             .period = {skylineWidth, 0},
             .travel = {0, 0.22F},
             .anchor = {-0.56F, 0}}};
}

} // namespace

std::vector<Sheet> orbitSheets() {
    const Planet planet{.low = rgb(0x213c65),
                        .high = rgb(0x365f86),
                        .air = rgb(0x4f8cc0),
                        .night = rgb(0x0b1429),
                        .ringed = true};
    return {
        row({.seed = 11, .scale = 1.15F, .ground = -0.43F, .haze = 0.42F}, 1.0F / 90),
        row({.seed = 5, .scale = 0.8F, .ground = -0.32F, .haze = 0.64F}, 1.0F / 170),
        row({.seed = 8, .scale = 0.52F, .ground = -0.22F, .haze = 0.8F}, 1.0F / 320),
        {planetGeometry(planet),
         {.parallax = 1.0F / 1500, .travel = {0.2F, 0.1F}, .anchor = {0.26F, 0.2F}},
         true},
        {starGeometry({.hazeHeight = 0.6F}), {.period = {2, 0}, .anchor = {-0.5F, -0.5F}}, true},
        sky(),
    };
}

} // namespace gantry
