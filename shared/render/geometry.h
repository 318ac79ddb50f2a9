#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/type_precision.hpp>

#include <cstdint>
#include <vector>

namespace gantry {

/// A colour written as 0xRRGGBB, as fractions. It stays sRGB.
constexpr glm::vec3 rgb(std::uint32_t hex) {
    return {static_cast<float>(hex >> 16U & 255U) / 255, static_cast<float>(hex >> 8U & 255U) / 255,
            static_cast<float>(hex & 255U) / 255};
}

/// How a surface looks, in sRGB.
struct Paint {
    glm::vec3 colour{1};
    glm::vec3 glow{0}; ///< Given off whatever the light.
    float alpha = 1;
};

constexpr glm::vec3 towardsViewer{0, 0, 1};

/// The one vertex of every mesh, in 32 bytes, as vertex.glsl reads it.
struct Vertex {
    Vertex(glm::vec3 at, const Paint& paint, glm::vec3 facing = towardsViewer,
           glm::vec2 textureAt = {0, 0});

    glm::vec3 position;
    glm::vec2 uv;
    glm::i8vec4 normal;
    glm::u8vec4 colour;
    glm::u8vec4 glow;
};

/// Triangles that have not been given to OpenGL yet.
struct Geometry {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;

    /// Joins the vertices from `first` to the last into a convex polygon. They may go round either
    /// way: it is wound to be seen from the side that the first one's normal points to.
    void closePolygon(std::size_t first);
    void addPolygon(std::initializer_list<Vertex> corners);
    /// Joins the last `columns` × `rows` vertices, given row by row, into a sheet.
    void closeGrid(int columns, int rows);
};

} // namespace gantry
