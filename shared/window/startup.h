#pragma once

#include "shared/core/problem.h"

#include <QSurfaceFormat>

// What a program does before it opens a window that the renderer draws in.

namespace gantry {

/// OpenGL 3.3 core, with depth for the renderer and a stencil for QPainter.
QSurfaceFormat surfaceFormat();

/// Call before constructing the application. If that then finds no usable display, the program
/// prints one sentence and exits with status 2, where Qt would abort. `program` must stay valid.
void requireDisplay(const char* program);

/// Call after constructing the application. Fails if a window cannot have surfaceFormat().
Result<void> checkOpenGl();

} // namespace gantry
