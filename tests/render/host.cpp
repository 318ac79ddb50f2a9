#include "tests/render/host.h"

#include "tests/support/scratch.h"

namespace gantry::test {

Host::Host(AssetStore& assets, glm::ivec2 size)
    : size_(size), context_(must(gl::HeadlessContext::create())),
      renderer_(must(Renderer::create(assets))) {
    const auto attach = [&](const gl::Renderbuffer& buffer, GLenum attachment, GLenum format) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffer.name());
        glRenderbufferStorage(GL_RENDERBUFFER, format, size.x, size.y);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.name());
    };
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    attach(colour_, GL_COLOR_ATTACHMENT0, GL_RGBA8);
    attach(depth_, GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8);
}

std::size_t Host::triangles(const DrawList& list, const View& view) {
    return count(GL_PRIMITIVES_GENERATED, list, view);
}

std::size_t Host::pixels(const DrawList& list, const View& view) {
    return count(GL_SAMPLES_PASSED, list, view);
}

std::size_t Host::count(GLenum query, const DrawList& list, const View& view) {
    const gl::Object<glGenQueries, glDeleteQueries> counter;
    glBeginQuery(query, counter.name());
    renderer_->draw(list, view, framebuffer(), Quality::Fast);
    glEndQuery(query);
    GLuint result = 0;
    glGetQueryObjectuiv(counter.name(), GL_QUERY_RESULT, &result);
    return result;
}

QImage Host::read() const {
    QImage image(size_.x, size_.y, QImage::Format_RGBA8888);
    glReadPixels(0, 0, size_.x, size_.y, GL_RGBA, GL_UNSIGNED_BYTE, image.bits());
    return image.mirrored();
}

} // namespace gantry::test
