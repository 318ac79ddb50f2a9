#pragma once

#include "shared/core/problem.h"
#include "shared/render/gl/object.h"

#include <QImage>

#include <glm/glm.hpp>

namespace gantry::gl {

/// A multisampled framebuffer with depth, and the texture that it resolves into.
class Target {
public:
    /// Fails if the size is beyond the driver. Changes the bound framebuffer.
    static Result<Target> create(glm::ivec2 size);

    glm::ivec2 size() const { return size_; }
    GLuint framebuffer() const { return samples_.name(); }

    /// Averages the samples of what was drawn into the texture that it returns.
    const Texture& resolve() const;
    /// Resolves and reads back, with premultiplied alpha.
    QImage read() const;

private:
    explicit Target(glm::ivec2 size) : size_(size) {}

    glm::ivec2 size_;
    Renderbuffer colour_;
    Renderbuffer depth_;
    Framebuffer samples_;
    Texture picture_;
    Framebuffer resolved_;
};

} // namespace gantry::gl
