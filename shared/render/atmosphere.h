#pragma once

#include "shared/document/environment.h"

#include <glm/glm.hpp>

namespace gantry {

/// The fog, and the light that reaches everywhere. Lights are linear.
struct Atmosphere {
    glm::vec3 fog{0.094F, 0.157F, 0.275F}; ///< In sRGB.
    glm::vec3 key{1.02F, 0.91F, 0.76F};
    glm::vec3 sky{0.34F, 0.42F, 0.57F};
    glm::vec3 ground{0.10F, 0.10F, 0.14F};
    glm::vec3 rim{0.30F, 0.52F, 0.85F};
    float fogStrength = 0.88F; ///< How much it hides of what is endlessly far behind.

    /// With a level's own colours and brightness multiplied in.
    Atmosphere tintedBy(const Environment& environment) const;
};

} // namespace gantry
