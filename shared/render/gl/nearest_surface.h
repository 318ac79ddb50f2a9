#pragma once

#include "shared/render/gl/object.h"

namespace gantry::gl {

/// Calls `draw` for depth alone and then for colour, so that something faded shows its skin and not
/// its insides. Blending must be on, and depth writes off.
template <class Draw>
void drawNearestSurface(Draw draw) {
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    glDepthMask(GL_TRUE);
    draw();
    glDepthMask(GL_FALSE);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    draw();
}

} // namespace gantry::gl
