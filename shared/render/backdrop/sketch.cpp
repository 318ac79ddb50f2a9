#include "shared/render/backdrop/sketch.h"

#include <glm/gtc/constants.hpp>

namespace gantry::sketch {

void shape(Geometry& geometry, std::initializer_list<glm::vec2> corners, glm::vec3 colour) {
    const std::size_t first = geometry.vertices.size();
    for (const glm::vec2& corner : corners) {
        geometry.vertices.push_back(spot(corner, colour));
    }
    geometry.closePolygon(first);
}

void block(Geometry& geometry, const Area& area, glm::vec3 colour) {
    gradient(geometry, area, colour, colour);
}

void gradient(Geometry& geometry, const Area& area, glm::vec3 bottom, glm::vec3 top) {
    geometry.addPolygon({spot(area.min, bottom), spot({area.max.x, area.min.y}, bottom),
                         spot(area.max, top), spot({area.min.x, area.max.y}, top)});
}

void beam(Geometry& geometry, glm::vec2 from, glm::vec2 to, float thickness, glm::vec3 colour) {
    const glm::vec2 along = glm::normalize(to - from) * thickness / 2.0F;
    const glm::vec2 side(-along.y, along.x);
    shape(geometry, {from - side, to - side, to + side, from + side}, colour);
}

void halo(Geometry& geometry, glm::vec2 centre, glm::vec2 radius, glm::vec3 colour, float alpha) {
    grid(geometry, 14, 3, [&](float around, float out) {
        return spot(centre + direction(around * glm::two_pi<float>()) * radius * out, colour,
                    alpha * (1 - out) * (1 - out));
    });
}

} // namespace gantry::sketch
