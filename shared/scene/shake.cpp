#include "shared/scene/shake.h"

#include "shared/core/units.h"
#include "shared/scene/memory.h"

#include <algorithm>
#include <cmath>

namespace gantry {
namespace {

/// Cells beyond the frame at which a happening is no longer felt.
constexpr float farthestFelt = 8;

} // namespace

float shakeDuration(float shake) {
    return shake > 0 ? std::min(0.2F + shake, 1.2F) : 0;
}

glm::vec2 shakeOf(const Moment& moment, const Area& frame) {
    if (!moment.memory) {
        return {0, 0};
    }
    float strength = 0;
    for (const Echo& echo : moment.memory->echoes()) {
        if (echo.shake <= 0) {
            continue;
        }
        const float seconds = moment.since(echo.start) / ticksPerSecond;
        const float left = std::max(1 - seconds / shakeDuration(echo.shake), 0.0F);
        const glm::vec2 place = toGlm(echo.event.position.xy());
        const float outside = glm::distance(place, glm::clamp(place, frame.min, frame.max));
        strength = std::max(strength, echo.shake * left * left * (1 - outside / farthestFelt));
    }
    // Rates with no common beat, so that it never settles into a line or a circle.
    return strength * glm::vec2(std::sin(moment.time * 1.31), std::cos(moment.time * 1.73));
}

} // namespace gantry
