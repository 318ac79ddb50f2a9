#pragma once

#include "shared/scene/view.h"

// The disc in the corner of a turned view, which shows the axes and is dragged to orbit.

namespace gantry {

/// In pixels.
constexpr float compassRadius = 38;

inline glm::vec2 compassMiddle(const View& view) {
    constexpr float inset = compassRadius + 12;
    return {view.size.x - inset, inset};
}

inline bool isOnCompass(const View& view, glm::vec2 pixel) {
    return view.isTurned() && glm::distance(pixel, compassMiddle(view)) <= compassRadius;
}

} // namespace gantry
