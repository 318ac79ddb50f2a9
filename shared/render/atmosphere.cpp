#include "shared/render/atmosphere.h"

#include "shared/scene/colours.h"

namespace gantry {

Atmosphere Atmosphere::tintedBy(const Environment& environment) const {
    const glm::vec3 direct = lightOf(environment.lightColour) * environment.brightness;
    const glm::vec3 ambient = lightOf(environment.ambientColour) * environment.brightness;
    return {.fog = fog,
            .key = key * direct,
            .sky = sky * ambient,
            .ground = ground * ambient,
            .rim = rim * ambient,
            .fogStrength = environment.flat ? 0 : fogStrength};
}

} // namespace gantry
