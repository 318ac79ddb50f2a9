#pragma once

#include "shared/asset/baked_model.h"
#include "shared/core/colour.h"
#include "shared/render/geometry.h"
#include "shared/render/gl/object.h"

#include <optional>
#include <span>

namespace gantry::gl {

/// One placing of a mesh, as instance.glsl reads it.
struct Instance {
    glm::mat3 basis{1};
    glm::vec3 offset{0};
    Colour tint;
    Colour flash{.alpha = 0};
    float firstBone = 0; ///< For a skin: where its pose starts in the BonePalette.
};

/// A Geometry in the driver's memory.
class Mesh {
public:
    /// `usage` is GL_STREAM_DRAW for a mesh that is drawn once.
    explicit Mesh(const Geometry& geometry, GLenum usage = GL_STATIC_DRAW);

    /// Makes it a skin. There is one binding for each vertex.
    void bindToBones(std::span<const BakedBinding> bindings);

    std::size_t bytes() const { return bytes_; }

    void draw() const;
    /// With other triangles than its own, between the same vertices.
    void draw(std::span<const std::uint32_t> indices) const;
    /// Draws once for each of `count` Instances in `instances`, from the one at index `first`.
    void drawInstances(const Buffer& instances, std::size_t first, std::size_t count) const;

private:
    VertexArray layout_;
    Buffer vertices_;
    Buffer indices_;
    std::optional<Buffer> bindings_;
    GLsizei indexCount_;
    std::size_t bytes_;
};

} // namespace gantry::gl
