#pragma once

#include "shared/core/geometry.h"
#include "shared/sim/world.h"

namespace gantry {

struct Camera;

/// The part of the plane of play that the camera shows in a 16:9 picture. Play goes by this, so
/// that it does not depend on the window.
Box cameraFrame(const World& world);

/// The nearest focus whose frame lies within `area`, or is centred on it where it cannot.
Vec2 confined(Vec2 focus, Fixed height, const Box& area);

void keepInBounds(Camera& camera);

/// Half the size of that frame for a camera that shows `height` cells.
constexpr Vec2 halfFrame(Fixed height) {
    return {height * 8 / 9, height / 2};
}

} // namespace gantry
