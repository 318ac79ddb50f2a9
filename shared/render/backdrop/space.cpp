#include "shared/render/backdrop/space.h"

#include "shared/render/backdrop/sketch.h"
#include "shared/render/backdrop/sky.h"
#include "shared/scene/dice.h"

#include <glm/gtc/constants.hpp>
#include <glm/gtc/noise.hpp>

#include <algorithm>
#include <array>

namespace gantry {
namespace {

/// Noise that joins up with itself round the unit square. `cells` are whole numbers.
float cloudAt(glm::vec2 place, glm::vec2 cells, int octaves) {
    float sum = 0;
    float weight = 1;
    for (int octave = 0; octave < octaves; ++octave) {
        sum += weight * glm::perlin(place * cells + 0.37F, cells);
        cells *= 2;
        weight *= 0.55F;
    }
    return sum;
}

glm::vec3 deepNebulaAt(glm::vec2 place) {
    // Bending the noise draws its blobs out into wisps.
    const glm::vec2 bent = place + glm::vec2(0.04F, 0.07F) * cloudAt(place + 0.31F, {5, 3}, 3);
    const float gas = glm::smoothstep(-0.85F, 1.25F, cloudAt(bent, {3, 2}, 5));
    const float dust = glm::smoothstep(-0.5F, 0.7F, cloudAt(bent + 0.57F, {9, 6}, 3));
    const float hue = glm::smoothstep(-0.3F, 0.3F, cloudAt(place + 0.73F, {2, 1}, 2));
    const glm::vec3 glow = glm::mix(rgb(0x281652), rgb(0x082c50), hue) * gas +
                           glm::mix(rgb(0x30140c), rgb(0x0c2410), hue) * gas * gas * gas;
    return rgb(0x070816) + glow * (1 - 0.6F * dust);
}

Sheet nebula() {
    constexpr glm::vec2 period(3.6F, 2);
    Geometry geometry;
    sketch::grid(geometry, 126, 70, [&](float across, float up) {
        const glm::vec2 place(across, up);
        return sketch::spot(place * (period + sketch::overlap), deepNebulaAt(place));
    });
    return {geometry, {.parallax = 1.0F / 1100, .period = period, .anchor = {-0.6F, -0.7F}}};
}

/// A ring of facets round a few more, lit from the upper left.
void addAsteroid(Geometry& geometry, Dice& dice, glm::vec2 centre, float radius, glm::vec3 lit) {
    constexpr int sides = 9;
    const glm::vec2 longest = sketch::direction(dice.between(0.0F, glm::pi<float>()));
    const auto pointAt = [&](float turns, float reach, float height) {
        const glm::vec2 round = sketch::direction(turns * glm::two_pi<float>()) * reach;
        return glm::vec3(round + longest * glm::dot(round, longest) * 0.35F, height);
    };
    std::array<glm::vec3, sides> outer;
    std::array<glm::vec3, sides> inner;
    for (int side = 0; side < sides; ++side) {
        outer[side] = pointAt(sketch::share(side, sides), dice.between(0.78F, 1.0F), 0);
        const float reach = dice.between(0.4F, 0.62F);
        inner[side] =
            pointAt(sketch::share(2 * side + 1, 2 * sides), reach, dice.between(0.5F, 0.75F));
    }
    const auto facet = [&](glm::vec3 first, glm::vec3 second, glm::vec3 third) {
        const glm::vec3 normal = glm::normalize(glm::cross(second - first, third - first));
        const float light = std::max(glm::dot(normal, glm::vec3(-0.7F, 0.6F, 0.38F)), 0.0F);
        sketch::shape(geometry,
                      {centre + glm::vec2(first) * radius, centre + glm::vec2(second) * radius,
                       centre + glm::vec2(third) * radius},
                      glm::mix(rgb(0x0e0e22), lit, light));
    };
    for (int side = 0; side < sides; ++side) {
        const int next = (side + 1) % sides;
        facet(outer[side], outer[next], inner[side]);
        facet(inner[side], outer[next], inner[next]);
        facet(inner[side], inner[next], {0, 0, 0.8F});
    }
}

/// Asteroids gather loosely round a wave, so that the sky is by turns crowded and clear.
Sheet belt(float parallax, glm::vec2 period, int count, float largest, glm::vec3 lit) {
    Dice dice(count);
    Geometry geometry;
    for (int index = 0; index < count; ++index) {
        const float along = sketch::share(index, count) + dice.between(0.0F, 0.02F);
        const float wave = 0.5F + 0.28F * std::sin(along * glm::two_pi<float>());
        const glm::vec2 place(along, wave + dice.between(-0.2F, 0.2F));
        const float size = dice.between(0.5F, 1.0F);
        addAsteroid(geometry, dice, place * period, largest * size * size, lit);
    }
    return {geometry, {.parallax = parallax, .period = period, .anchor = {-0.4F, -0.6F}}};
}

Sheet stars(float parallax, const StarField& field) {
    return {starGeometry(field), {.parallax = parallax, .period = field.size}, true};
}

} // namespace

std::vector<Sheet> spaceSheets() {
    const Planet planet{.radius = 0.36F,
                        .low = rgb(0x1c2a58),
                        .high = rgb(0x3c5c88),
                        .air = rgb(0x5a9ad0),
                        .night = rgb(0x090b1e),
                        .clouds = {6, 4}};
    const Planet moon{.radius = 0.045F,
                      .low = rgb(0x3c3458),
                      .high = rgb(0x6c6088),
                      .air = rgb(0x40386a),
                      .night = rgb(0x0d0c20),
                      .clouds = {3, 2}};
    return {
        stars(
            1.0F / 48,
            {.seed = 2, .size = {2.9F, 1.3F}, .density = 9, .scale = {7, 0.8F}, .strength = 0.8F}),
        belt(1.0F / 110, {5.3F, 1.7F}, 17, 0.058F, rgb(0x343654)),
        belt(1.0F / 230, {3.7F, 1.3F}, 58, 0.02F, rgb(0x30304e)),
        {planetGeometry(planet),
         {.parallax = 1.0F / 420, .travel = {1.5F, 0.15F}, .anchor = {0.34F, -0.3F}},
         true},
        {planetGeometry(moon),
         {.parallax = 1.0F / 600, .travel = {0.9F, 0.1F}, .anchor = {0.12F, 0.27F}},
         true},
        stars(1.0F / 620, {.seed = 3, .size = {2.7F, 1.5F}, .density = 22, .scale = {1.6F, 1.6F}}),
        stars(1.0F / 850, {.seed = 4, .size = {2.1F, 1.2F}, .density = 240, .strength = 0.85F}),
        nebula(),
    };
}

} // namespace gantry
