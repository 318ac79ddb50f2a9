#include "shared/render/backdrop/sky.h"

#include "shared/render/backdrop/sketch.h"
#include "shared/scene/dice.h"

#include <glm/gtc/constants.hpp>
#include <glm/gtc/noise.hpp>

#include <array>
#include <cmath>

namespace gantry {
namespace {

using sketch::direction;
using sketch::spot;

/// How far a planet's axis leans, in radians.
constexpr float planetLean = 0.3F;
constexpr int circleSteps = 72;

glm::vec2 leaned(glm::vec2 point) {
    const glm::vec2 axis = direction(planetLean);
    return axis * point.x + glm::vec2(-axis.y, axis.x) * point.y;
}

/// How much of the sun a part of a planet that faces `normal` gets.
float sunlight(glm::vec3 normal) {
    return glm::smoothstep(-0.2F, 0.95F, glm::dot(normal, glm::vec3(-0.74F, 0.56F, 0.37F)));
}

Vertex globeAt(const Planet& planet, float across, float up) {
    const glm::vec2 latitude = direction((up - 0.5F) * glm::pi<float>());
    const glm::vec2 longitude = direction(across * glm::pi<float>());
    const glm::vec3 normal(leaned({longitude.x * latitude.x, latitude.y}),
                           longitude.y * latitude.x);
    // The pole tips towards the viewer, so the bands curve as the ring does.
    const glm::vec2 place = glm::vec2(across, latitude.y + 0.2F * normal.z) * planet.clouds;
    const float cloud =
        0.5F + 0.6F * glm::perlin(place + 0.4F) + 0.3F * glm::perlin(place * 2.6F + 5.5F);
    const float limb = std::pow(std::max(1 - normal.z, 0.0F), 2.5F);
    const glm::vec3 day =
        glm::mix(glm::mix(planet.low, planet.high, cloud), planet.air, limb * 0.6F);
    return spot(glm::vec2(normal) * planet.radius, glm::mix(planet.night, day, sunlight(normal)));
}

Vertex airAt(const Planet& planet, float around, float out) {
    constexpr float thickness = 0.028F;
    const glm::vec2 outwards = direction(around * glm::two_pi<float>());
    const float density = std::pow(1 - out, 3.0F) * (0.08F + 0.6F * sunlight({outwards, 0}));
    return spot(outwards * (planet.radius * 0.995F + thickness * out), planet.air, density);
}

/// `start` is 0 for the half behind the globe, and pi for the half in front.
void addHalfRing(Geometry& geometry, float radius, float start) {
    static constexpr std::array densities{0.0F, 0.2F, 0.3F, 0.24F, 0.03F, 0.2F, 0.14F, 0.0F};
    constexpr int bands = densities.size() - 1;
    sketch::grid(geometry, circleSteps / 2, bands, [&](float around, float out) {
        const glm::vec2 outwards = direction(start + around * glm::pi<float>());
        const glm::vec2 point = leaned(outwards * glm::vec2(1, 0.2F) * (1.3F + 0.7F * out));
        const float density = densities[std::lround(out * bands)] * (0.8F - 0.4F * outwards.x);
        return spot(point * radius, rgb(0x6a8fb8), density);
    });
}

} // namespace

Geometry starGeometry(const StarField& field) {
    Dice dice(field.seed);
    Geometry geometry;
    for (int star = 0; star < static_cast<int>(field.size.x * field.size.y * field.density);
         ++star) {
        const glm::vec2 centre{dice.between(0.0F, field.size.x), dice.between(0.0F, field.size.y)};
        const float brightness = std::pow(dice.between(0.0F, 1.0F), 4.0F);
        const glm::vec2 radius = field.scale * (0.0019F + 0.0017F * brightness);
        const glm::vec3 colour = glm::mix(rgb(0xa8c8ff), rgb(0xffe8d0), dice.between(0.0F, 1.0F));
        const float clearness =
            field.hazeHeight > 0 ? glm::smoothstep(0.0F, field.hazeHeight, centre.y) : 1;
        const float alpha = (0.3F + brightness * 0.6F) * clearness * field.strength;
        const auto tip = [&](float x, float y) {
            return spot(centre + glm::vec2(x, y) * radius, colour, 0);
        };
        geometry.addPolygon(
            {spot(centre, colour, alpha), tip(1, 0), tip(0, 1), tip(-1, 0), tip(0, -1), tip(1, 0)});
    }
    return geometry;
}

Geometry planetGeometry(const Planet& planet) {
    Geometry geometry;
    if (planet.ringed) {
        addHalfRing(geometry, planet.radius, 0);
    }
    sketch::grid(geometry, circleSteps, 3,
                 [&](float around, float out) { return airAt(planet, around, out); });
    sketch::grid(geometry, 14 + static_cast<int>(planet.clouds.x * 4), 48,
                 [&](float across, float up) { return globeAt(planet, across, up); });
    if (planet.ringed) {
        addHalfRing(geometry, planet.radius, glm::pi<float>());
    }
    return geometry;
}

} // namespace gantry
