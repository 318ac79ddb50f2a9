#pragma once

#include "shared/render/geometry.h"
#include "shared/scene/view.h"

#include <cmath>

// Flat shapes for backdrops. Of two that overlap, the later one shows.

namespace gantry::sketch {

/// Parts that meet overlap by this much, so that rounding opens no crack between them.
constexpr float overlap = 0.002F;

inline float share(int step, int steps) {
    return static_cast<float>(step) / static_cast<float>(steps);
}

inline glm::vec2 direction(float angle) {
    return {std::cos(angle), std::sin(angle)};
}

inline Vertex spot(glm::vec2 point, glm::vec3 colour, float alpha = 1) {
    return {{point, 0}, {.colour = colour, .alpha = alpha}};
}

/// `corners` are those of a convex shape.
void shape(Geometry& geometry, std::initializer_list<glm::vec2> corners, glm::vec3 colour);
void block(Geometry& geometry, const Area& area, glm::vec3 colour);
void gradient(Geometry& geometry, const Area& area, glm::vec3 bottom, glm::vec3 top);
void beam(Geometry& geometry, glm::vec2 from, glm::vec2 to, float thickness, glm::vec3 colour);
/// An ellipse that fades from `alpha` in its middle to nothing, for a blended sheet.
void halo(Geometry& geometry, glm::vec2 centre, glm::vec2 radius, glm::vec3 colour, float alpha);

/// A grid whose vertices come from `at(u, v)`, with both running from 0 to 1.
template <class VertexAt>
void grid(Geometry& geometry, int columns, int rows, VertexAt at) {
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column) {
            geometry.vertices.push_back(at(share(column, columns), share(row, rows)));
        }
    }
    geometry.closeGrid(columns + 1, rows + 1);
}

} // namespace gantry::sketch
