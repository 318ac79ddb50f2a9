#include "shared/render/gl/mesh.h"

#include "shared/render/gl/vertex_buffer.h"

#include <cstddef>
#include <span>

namespace gantry::gl {

Mesh::Mesh(const Geometry& geometry, GLenum usage)
    : indexCount_(static_cast<GLsizei>(geometry.indices.size())),
      bytes_(std::span(geometry.vertices).size_bytes() + std::span(geometry.indices).size_bytes()) {
    glBindVertexArray(layout_.name());
    upload(GL_ARRAY_BUFFER, vertices_, geometry.vertices, usage);
    upload(GL_ELEMENT_ARRAY_BUFFER, indices_, geometry.indices, usage);
    attribute<Vertex>(Per::Vertex, 0, 3, GL_FLOAT, offsetof(Vertex, position));
    attribute<Vertex>(Per::Vertex, 1, 2, GL_FLOAT, offsetof(Vertex, uv));
    attribute<Vertex>(Per::Vertex, 2, 4, GL_BYTE, offsetof(Vertex, normal));
    attribute<Vertex>(Per::Vertex, 3, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, colour));
    attribute<Vertex>(Per::Vertex, 4, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, glow));
}

void Mesh::bindToBones(std::span<const BakedBinding> bindings) {
    static_assert(offsetof(BakedBinding, bones) == 0);
    constexpr GLuint bonesLocation = 12;
    glBindVertexArray(layout_.name());
    upload(GL_ARRAY_BUFFER, bindings_.emplace(), bindings, GL_STATIC_DRAW);
    bytes_ += bindings.size_bytes();
    glEnableVertexAttribArray(bonesLocation);
    glVertexAttribIPointer(bonesLocation, 4, GL_UNSIGNED_SHORT, sizeof(BakedBinding), nullptr);
    attribute<BakedBinding>(Per::Vertex, 13, 4, GL_FLOAT, offsetof(BakedBinding, weights));
}

void Mesh::draw() const {
    glBindVertexArray(layout_.name());
    glDrawElements(GL_TRIANGLES, indexCount_, GL_UNSIGNED_INT, nullptr);
}

void Mesh::draw(std::span<const std::uint32_t> indices) const {
    const Buffer chosen;
    glBindVertexArray(layout_.name());
    upload(GL_ELEMENT_ARRAY_BUFFER, chosen, indices, GL_STREAM_DRAW);
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(indices.size()), GL_UNSIGNED_INT, nullptr);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.name());
}

void Mesh::drawInstances(const Buffer& instances, std::size_t first, std::size_t count) const {
    glBindVertexArray(layout_.name());
    glBindBuffer(GL_ARRAY_BUFFER, instances.name());
    // OpenGL 3.3 cannot start at an instance, so the attributes move instead.
    const std::size_t start = first * sizeof(Instance);
    for (GLuint column = 0; column < 3; ++column) {
        attribute<Instance>(Per::Instance, 5 + column, 3, GL_FLOAT,
                            start + offsetof(Instance, basis) + column * sizeof(glm::vec3));
    }
    attribute<Instance>(Per::Instance, 8, 3, GL_FLOAT, start + offsetof(Instance, offset));
    attribute<Instance>(Per::Instance, 9, 4, GL_UNSIGNED_BYTE, start + offsetof(Instance, tint));
    attribute<Instance>(Per::Instance, 10, 4, GL_UNSIGNED_BYTE, start + offsetof(Instance, flash));
    attribute<Instance>(Per::Instance, 11, 1, GL_FLOAT, start + offsetof(Instance, firstBone));
    glDrawElementsInstanced(GL_TRIANGLES, indexCount_, GL_UNSIGNED_INT, nullptr,
                            static_cast<GLsizei>(count));
}

} // namespace gantry::gl
