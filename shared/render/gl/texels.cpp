#include "shared/render/gl/texels.h"

#include <glm/gtc/color_space.hpp>

#include <algorithm>
#include <array>

namespace gantry::gl {
namespace {

/// The linear light of each sRGB step.
std::array<float, 256> lightOfSteps() {
    std::array<float, 256> light{};
    for (std::size_t step = 0; step < light.size(); ++step) {
        light[step] = glm::convertSRGBToLinear(glm::vec3(static_cast<float>(step) / 255)).x;
    }
    return light;
}

/// Each texel is `encode` of the mean of `decode` over two by two texels, or three along an odd
/// side.
template <class Decode, class Encode>
Texels halvedBy(const Texels& whole, Decode decode, Encode encode) {
    const glm::ivec2 size = glm::max(whole.size / 2, 1);
    const glm::ivec2 reach = whole.size - 2 * (size - 1);
    return texelsOf(size, [&](int x, int y) {
        glm::vec4 sum(0);
        for (int down = 0; down < reach.y; ++down) {
            for (int across = 0; across < reach.x; ++across) {
                sum += decode(whole.at(2 * x + across, 2 * y + down));
            }
        }
        return encode(sum / static_cast<float>(reach.x * reach.y));
    });
}

} // namespace

Texels halved(const Texels& whole, bool asLight) {
    if (!asLight) {
        return halvedBy(
            whole, [](glm::ivec4 texel) { return glm::vec4(texel); },
            [](glm::vec4 mean) { return glm::ivec4(mean + 0.5F); });
    }
    static const std::array light = lightOfSteps();
    const auto nearestStep = [](float value) {
        const auto* above = std::lower_bound(light.begin() + 1, light.end() - 1, value);
        return above - light.begin() - (value - above[-1] < *above - value ? 1 : 0);
    };
    return halvedBy(
        whole,
        [](glm::ivec4 texel) {
            return glm::vec4(light[texel.r], light[texel.g], light[texel.b], texel.a);
        },
        [&](glm::vec4 mean) {
            return glm::ivec4(nearestStep(mean.r), nearestStep(mean.g), nearestStep(mean.b),
                              mean.a + 0.5F);
        });
}

} // namespace gantry::gl
