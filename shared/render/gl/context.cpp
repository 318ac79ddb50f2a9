#include "shared/render/gl/context.h"

#include "shared/render/gl/program.h"

#include <algorithm>
#include <string_view>

namespace gantry::gl {
namespace {

/// Empty when no context is current.
std::string_view text(GLenum name) {
    const GLubyte* value = glGetString(name);
    return value == nullptr ? "" : reinterpret_cast<const char*>(value);
}

void resetBindings() {
    glUseProgram(0);
    glBindVertexArray(0);
    for (const GLenum target : {GL_ARRAY_BUFFER, GL_PIXEL_PACK_BUFFER, GL_PIXEL_UNPACK_BUFFER}) {
        glBindBuffer(target, 0);
    }
    glBindBufferBase(GL_UNIFORM_BUFFER, lightingBinding, 0);
    glBindRenderbuffer(GL_RENDERBUFFER, 0);
    for (const GLuint unit : {2, 1, 0}) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, 0);
        glBindSampler(unit, 0);
    }
}

void resetPixelLayout() {
    glPixelStorei(GL_PACK_ALIGNMENT, 4);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
    for (const GLenum setting :
         {GL_PACK_ROW_LENGTH, GL_PACK_SKIP_ROWS, GL_PACK_SKIP_PIXELS, GL_UNPACK_ROW_LENGTH,
          GL_UNPACK_SKIP_ROWS, GL_UNPACK_SKIP_PIXELS}) {
        glPixelStorei(setting, 0);
    }
}

} // namespace

Problem noOpenGl() {
    return {.message = "Drawing needs OpenGL 3.3, which this computer's graphics driver does not "
                       "offer.",
            .remedy = "Install or update the driver (Mesa works without a graphics card)."};
}

bool isRecentEnough() {
    if (text(GL_VERSION).empty()) {
        return false;
    }
    // A context older than 3.0 does not know these names, and leaves them zero.
    const std::pair version(integer(GL_MAJOR_VERSION), integer(GL_MINOR_VERSION));
    return version >= std::pair(3, isEmbedded() ? 0 : 3);
}

bool isEmbedded() {
    return text(GL_VERSION).starts_with("OpenGL ES");
}

bool isSoftware() {
    constexpr std::array<std::string_view, 4> names{"llvmpipe", "softpipe", "SwiftShader",
                                                    "Software"};
    return std::ranges::any_of(names, [](std::string_view name) {
        return text(GL_RENDERER).find(name) != std::string_view::npos;
    });
}

GLint integer(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

void resetState() {
    for (const GLenum feature :
         {GL_BLEND, GL_CULL_FACE, GL_DEPTH_TEST, GL_POLYGON_OFFSET_FILL, GL_RASTERIZER_DISCARD,
          GL_SAMPLE_ALPHA_TO_COVERAGE, GL_SAMPLE_COVERAGE, GL_SCISSOR_TEST, GL_STENCIL_TEST}) {
        glDisable(feature);
    }
    if (!isEmbedded()) {
        // QPainter leaves this off. ES has no such switch, and always multisamples.
        glEnable(GL_MULTISAMPLE);
    }
    glBlendEquation(GL_FUNC_ADD);
    glBlendFunc(GL_ONE, GL_ZERO);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glCullFace(GL_BACK);
    glDepthFunc(GL_LESS);
    glDepthMask(GL_TRUE);
    glFrontFace(GL_CCW);
    glPolygonOffset(0, 0);
    glStencilMask(~0U);
    resetBindings();
    resetPixelLayout();
}

BorrowedState::BorrowedState()
    : drawFramebuffer_(integer(GL_DRAW_FRAMEBUFFER_BINDING)),
      readFramebuffer_(integer(GL_READ_FRAMEBUFFER_BINDING)) {
    glGetIntegerv(GL_VIEWPORT, viewport_.data());
    resetState();
}

BorrowedState::~BorrowedState() {
    resetState();
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, drawFramebuffer_);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, readFramebuffer_);
    glViewport(viewport_[0], viewport_[1], viewport_[2], viewport_[3]);
}

} // namespace gantry::gl
