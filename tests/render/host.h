#pragma once

#include "shared/render/gl/headless_context.h"
#include "shared/render/gl/object.h"
#include "shared/render/renderer.h"

namespace gantry::test {

/// Stands for a window: a context, a renderer, and a framebuffer that is not number 0.
class Host {
public:
    Host(AssetStore& assets, glm::ivec2 size);

    Renderer& renderer() { return *renderer_; }
    GLuint framebuffer() const { return framebuffer_.name(); }
    /// Draws at Quality::Fast, and gives the driver's own count of the triangles that it was sent.
    std::size_t triangles(const DrawList& list, const View& view);
    /// The same for the pixels that it filled, each as often as it did.
    std::size_t pixels(const DrawList& list, const View& view);
    /// What the bound framebuffer holds, with its alpha.
    QImage read() const;

private:
    std::size_t count(GLenum query, const DrawList& list, const View& view);

    glm::ivec2 size_;
    std::unique_ptr<gl::HeadlessContext> context_;
    std::unique_ptr<Renderer> renderer_;
    gl::Framebuffer framebuffer_;
    gl::Renderbuffer colour_;
    gl::Renderbuffer depth_;
};

} // namespace gantry::test
