#include "shared/render/atmosphere.h"

#include <glm/gtc/color_space.hpp>

namespace gantry {
namespace {

glm::vec3 linear(Colour colour) {
    return glm::convertSRGBToLinear(glm::vec3(colour.red, colour.green, colour.blue) / 255.0F);
}

} // namespace

Atmosphere Atmosphere::tintedBy(const Environment& environment) const {
    const glm::vec3 direct = linear(environment.lightColour) * environment.brightness;
    const glm::vec3 ambient = linear(environment.ambientColour) * environment.brightness;
    return {.fog = fog,
            .key = key * direct,
            .sky = sky * ambient,
            .ground = ground * ambient,
            .rim = rim * ambient,
            .fogStrength = environment.flat ? 0 : fogStrength};
}

} // namespace gantry
