#include "shared/render/geometry.h"

namespace gantry {
namespace {

glm::u8vec4 toBytes(glm::vec4 fractions) {
    return glm::clamp(fractions, 0.0F, 1.0F) * 255.0F + 0.5F;
}

} // namespace

Vertex::Vertex(glm::vec3 at, const Paint& paint, glm::vec3 facing, glm::vec2 textureAt)
    : position(at), uv(textureAt), normal(glm::clamp(facing, -1.0F, 1.0F) * 127.0F, 0),
      colour(toBytes({paint.colour, paint.alpha})), glow(toBytes({paint.glow, 0})) {}

void Geometry::closePolygon(std::size_t first) {
    const Vertex& hub = vertices[first];
    for (auto last = static_cast<std::uint32_t>(first + 2); last < vertices.size(); ++last) {
        const glm::vec3 turn = glm::cross(vertices[last - 1].position - hub.position,
                                          vertices[last].position - hub.position);
        const bool anticlockwise = glm::dot(turn, glm::vec3(hub.normal)) >= 0;
        indices.push_back(static_cast<std::uint32_t>(first));
        indices.push_back(anticlockwise ? last - 1 : last);
        indices.push_back(anticlockwise ? last : last - 1);
    }
}

void Geometry::addPolygon(std::initializer_list<Vertex> corners) {
    const std::size_t first = vertices.size();
    vertices.insert(vertices.end(), corners);
    closePolygon(first);
}

void Geometry::closeGrid(int columns, int rows) {
    const auto first = static_cast<std::uint32_t>(vertices.size()) - columns * rows;
    for (int row = 0; row + 1 < rows; ++row) {
        for (int column = 0; column + 1 < columns; ++column) {
            const std::uint32_t near = first + row * columns + column;
            const std::uint32_t far = near + columns;
            indices.insert(indices.end(), {near, near + 1, far + 1, near, far + 1, far});
        }
    }
}

} // namespace gantry
