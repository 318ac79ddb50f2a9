#include "shared/render/lighting.h"

#include "shared/render/gl/program.h"
#include "shared/render/point_lights.h"

#include <algorithm>
#include <array>

namespace gantry {
namespace {

struct PointLight {
    glm::vec4 place;
    glm::vec4 colour;
};

/// As lighting.glsl reads it: in std140, a vec3 takes the room of a vec4, unless a float follows
/// it.
struct Block {
    glm::vec4 fog;
    glm::vec4 key;
    glm::vec4 sky;
    glm::vec4 ground;
    glm::vec4 rim;
    glm::ivec4 pointLightCount;
    std::array<PointLight, mostLights> pointLights;
};

} // namespace

void Lighting::use(const Atmosphere& atmosphere, std::span<const LightDraw> lights,
                   glm::vec3 origin) const {
    Block block{.fog = {atmosphere.fog, atmosphere.fogStrength},
                .key = {atmosphere.key, 0},
                .sky = {atmosphere.sky, 0},
                .ground = {atmosphere.ground, 0},
                .rim = {atmosphere.rim, 0},
                .pointLightCount = glm::ivec4(static_cast<int>(lights.size()))};
    std::ranges::transform(lights, block.pointLights.begin(), [&](const LightDraw& light) {
        return PointLight{{light.position - origin, 1 / (light.range * light.range)},
                          {light.colour, 0}};
    });
    glBindBufferBase(GL_UNIFORM_BUFFER, gl::lightingBinding, buffer_.name());
    glBufferData(GL_UNIFORM_BUFFER, sizeof(block), &block, GL_STREAM_DRAW);
}

} // namespace gantry
