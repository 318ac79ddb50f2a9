#include "shared/render/backdrop/sky.h"

#include "shared/core/random.h"

#include <glm/gtc/constants.hpp>
#include <glm/gtc/noise.hpp>

#include <array>
#include <cmath>

namespace gantry {
namespace {

/// How far the planet's axis leans, in radians.
constexpr float planetLean = 0.3F;
constexpr int circleSteps = 72;

float share(int step, int steps) {
    return static_cast<float>(step) / static_cast<float>(steps);
}

glm::vec2 direction(float angle) {
    return {std::cos(angle), std::sin(angle)};
}

glm::vec2 leaned(glm::vec2 point) {
    const glm::vec2 axis = direction(planetLean);
    return axis * point.x + glm::vec2(-axis.y, axis.x) * point.y;
}

/// Adds a sheet whose vertices come from `at(u, v)`, with both running from 0 to 1.
template <class VertexAt>
void addSheet(Geometry& geometry, int columns, int rows, VertexAt at) {
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column) {
            geometry.vertices.push_back(at(share(column, columns), share(row, rows)));
        }
    }
    geometry.closeGrid(columns + 1, rows + 1);
}

glm::vec3 nebulaAt(glm::vec2 point) {
    const glm::vec2 place = point * glm::vec2(3.4F, 2.2F) + 7.3F;
    const float cloud = 0.55F + 0.6F * glm::perlin(place) + 0.3F * glm::perlin(place * 2.7F);
    const float offBand = (point.y - 0.14F + point.x * 0.55F) / 0.27F;
    const glm::vec3 hue = glm::mix(rgb(0x1a0e2c), rgb(0x041a24), point.x + 0.5F);
    return hue * std::max(cloud, 0.0F) * std::exp(-offBand * offBand);
}

/// How much of the sun a part of the planet that faces `normal` gets.
float sunlight(glm::vec3 normal) {
    return glm::smoothstep(-0.2F, 0.95F, glm::dot(normal, glm::vec3(-0.74F, 0.56F, 0.37F)));
}

Vertex globeAt(float across, float up) {
    const glm::vec2 latitude = direction((up - 0.5F) * glm::pi<float>());
    const glm::vec2 longitude = direction(across * glm::pi<float>());
    const glm::vec3 normal(leaned({longitude.x * latitude.x, latitude.y}),
                           longitude.y * latitude.x);
    // The pole tips towards the viewer, so the bands curve as the ring does.
    const float band = latitude.y + 0.2F * normal.z;
    const float cloud = 0.5F + 0.6F * glm::perlin(glm::vec2(band * 4.5F, across * 0.8F + 0.4F)) +
                        0.3F * glm::perlin(glm::vec2(band * 12, across * 2 + 5.5F));
    const glm::vec3 day = glm::mix(rgb(0x213c65), rgb(0x365f86), cloud);
    const float limb = std::pow(1 - normal.z, 2.5F);
    const glm::vec3 colour = glm::mix(day, rgb(0x4f83ad), limb * 0.7F);
    return {{glm::vec2(normal), 0}, {glm::mix(rgb(0x0b1429), colour, sunlight(normal))}};
}

Vertex atmosphereAt(float around, float out) {
    const glm::vec2 outwards = direction(around * glm::two_pi<float>());
    const float density = std::pow(1 - out, 3.0F) * (0.08F + 0.6F * sunlight({outwards, 0}));
    return {{outwards * (0.995F + 0.16F * out), 0}, {.colour = rgb(0x4f8cc0), .alpha = density}};
}

/// `start` is 0 for the half behind the globe, and pi for the half in front.
void addHalfRing(Geometry& geometry, float start) {
    static constexpr std::array densities{0.0F, 0.2F, 0.3F, 0.24F, 0.03F, 0.2F, 0.14F, 0.0F};
    constexpr int bands = densities.size() - 1;
    addSheet(geometry, circleSteps / 2, bands, [&](float around, float out) {
        const glm::vec2 outwards = direction(start + around * glm::pi<float>());
        const glm::vec2 point = leaned(outwards * glm::vec2(1, 0.2F) * (1.3F + 0.7F * out));
        const float density = densities[std::lround(out * bands)] * (0.8F - 0.4F * outwards.x);
        return Vertex({point, 0}, {.colour = rgb(0x6a8fb8), .alpha = density});
    });
}

} // namespace

glm::vec3 skyColour(float y) {
    const glm::vec3 high = glm::mix(rgb(0x0f1b38), rgb(0x070b1b), glm::smoothstep(-0.1F, 0.55F, y));
    return glm::mix(rgb(0x1f3656), high, glm::smoothstep(-0.55F, 0.15F, y));
}

Geometry skyGeometry() {
    Geometry geometry;
    addSheet(geometry, 24, 16, [](float across, float up) {
        const glm::vec2 point = glm::vec2(across, up) - 0.5F;
        return Vertex({point, 0}, {skyColour(point.y) + nebulaAt(point)});
    });
    return geometry;
}

Geometry starGeometry(float width) {
    constexpr float starsPerSquare = 210;
    Random random(1);
    const auto fraction = [&] { return share(random.between(0, 9999), 10'000); };
    Geometry geometry;
    for (int star = 0; star < static_cast<int>(width * starsPerSquare); ++star) {
        const glm::vec3 centre{fraction() * width, fraction() - 0.5F, 0};
        const float brightness = std::pow(fraction(), 4.0F);
        const float radius = 0.0019F + 0.0017F * brightness;
        const glm::vec3 colour = glm::mix(rgb(0xa8c8ff), rgb(0xffe8d0), fraction());
        const float clearness = glm::smoothstep(-0.45F, 0.1F, centre.y);
        const Vertex core(centre,
                          {.colour = colour, .alpha = (0.3F + brightness * 0.6F) * clearness});
        const auto tip = [&](float x, float y) {
            return Vertex(centre + glm::vec3(x, y, 0) * radius, {.colour = colour, .alpha = 0});
        };
        geometry.addPolygon({core, tip(1, 0), tip(0, 1), tip(-1, 0), tip(0, -1), tip(1, 0)});
    }
    return geometry;
}

Geometry planetGeometry() {
    Geometry geometry;
    addHalfRing(geometry, 0);
    addSheet(geometry, circleSteps, 3, atmosphereAt);
    addSheet(geometry, 16, 48, globeAt);
    addHalfRing(geometry, glm::pi<float>());
    return geometry;
}

} // namespace gantry
