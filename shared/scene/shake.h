#pragma once

#include "shared/scene/moment.h"

namespace gantry {

/// Seconds for which a shake of this many cells lasts.
float shakeDuration(float shake);

/// How far recent happenings have thrown a camera that shows `frame`. The strongest counts, and
/// those outside the frame count less.
glm::vec2 shakeOf(const Moment& moment, const Area& frame);

} // namespace gantry
