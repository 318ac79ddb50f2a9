#pragma once

#include "shared/render/geometry.h"

namespace gantry {

// The backdrop is measured in picture heights from the picture's centre, and is not lit.

/// The colour of the clear sky at height `y`: hazy low down, and nearly black overhead.
glm::vec3 skyColour(float y);

/// The gradient and its nebula, on a unit square that is stretched over the picture.
Geometry skyGeometry();
/// A strip from 0 to `width`, to be blended.
Geometry starGeometry(float width);
/// A ringed planet of radius 1, to be blended.
Geometry planetGeometry();

} // namespace gantry
