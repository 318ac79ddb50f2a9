#include "shared/render/gl/target.h"

#include "shared/render/gl/context.h"

#include <fmt/format.h>

namespace gantry::gl {
namespace {

constexpr int maxSide = 16'384;
/// Samples for a picture this large take 1 GiB, so larger ones go without.
constexpr int maxMultisampledPixels = 1 << 25;
/// Both OpenGL 3.3 and ES 3.0 promise this many.
constexpr int sampleCount = 4;

void attach(const Renderbuffer& buffer, GLenum attachment, GLenum format, glm::ivec2 size) {
    const int samples = size.x * size.y <= maxMultisampledPixels ? sampleCount : 0;
    glBindRenderbuffer(GL_RENDERBUFFER, buffer.name());
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.x, size.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.name());
}

bool isComplete() {
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

} // namespace

Result<Target> Target::create(glm::ivec2 size) {
    const int limit =
        std::min({maxSide, integer(GL_MAX_RENDERBUFFER_SIZE), integer(GL_MAX_TEXTURE_SIZE)});
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > limit) {
        return fail({.message = fmt::format("A picture cannot be {}×{} pixels.", size.x, size.y),
                     .remedy = fmt::format("Keep each side from 1 to {}.", limit)});
    }
    Target target(size);
    glBindFramebuffer(GL_FRAMEBUFFER, target.samples_.name());
    attach(target.colour_, GL_COLOR_ATTACHMENT0, GL_RGBA8, size);
    attach(target.depth_, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, size);
    const bool drawable = isComplete();

    glBindTexture(GL_TEXTURE_2D, target.picture_.name());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, target.resolved_.name());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                           target.picture_.name(), 0);
    if (!drawable || !isComplete()) {
        return fail({.message = fmt::format("There is not enough graphics memory for a picture of "
                                            "{}×{} pixels.",
                                            size.x, size.y),
                     .remedy = "Ask for a smaller one."});
    }
    return target;
}

const Texture& Target::resolve() const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, samples_.name());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, resolved_.name());
    glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, size_.x, size_.y, GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
    return picture_;
}

QImage Target::read() const {
    resolve();
    QImage image(size_.x, size_.y, QImage::Format_RGBA8888_Premultiplied);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, resolved_.name());
    glReadPixels(0, 0, image.width(), image.height(), GL_RGBA, GL_UNSIGNED_BYTE, image.bits());
    return std::move(image).mirrored();
}

} // namespace gantry::gl
