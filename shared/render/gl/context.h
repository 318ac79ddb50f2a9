#pragma once

#include "shared/core/problem.h"
#include "shared/render/gl/object.h"

#include <array>

namespace gantry::gl {

/// What to tell someone whose machine cannot draw.
Problem noOpenGl();

/// Whether a context is current and is at least OpenGL 3.3 or ES 3.0.
bool isRecentEnough();
bool isEmbedded();
bool isSoftware();
GLint integer(GLenum name);

/// Puts back OpenGL's default for all state that affects the renderer or that it changes, except
/// the framebuffer and the viewport. QPainter shares the context, and assumes the same.
void resetState();

/// Resets the state on entry and on leaving, when it also restores the framebuffer and viewport.
class BorrowedState {
public:
    BorrowedState();
    BorrowedState(const BorrowedState&) = delete;
    BorrowedState& operator=(const BorrowedState&) = delete;
    ~BorrowedState();

private:
    GLuint drawFramebuffer_;
    GLuint readFramebuffer_;
    std::array<GLint, 4> viewport_{};
};

} // namespace gantry::gl
