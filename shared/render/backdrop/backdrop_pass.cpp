#include "shared/render/backdrop/backdrop_pass.h"

#include "shared/render/backdrop/sky.h"
#include "shared/render/backdrop/skyline.h"

#include <glm/ext/matrix_transform.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace gantry {
namespace {

/// Nearest first, so that each pixel is filled once.
constexpr std::array skylines{
    Skyline{.seed = 11, .scale = 1.15F, .ground = -0.43F, .haze = 0.42F, .parallax = 1.0F / 90},
    Skyline{.seed = 5, .scale = 0.8F, .ground = -0.32F, .haze = 0.64F, .parallax = 1.0F / 170},
    Skyline{.seed = 8, .scale = 0.52F, .ground = -0.22F, .haze = 0.8F, .parallax = 1.0F / 320},
};
constexpr float skylineWidth = 4;
constexpr float starWidth = 2;
/// How far a structure can reach past the end of its strip.
constexpr float overhang = 0.3F;
/// Between layers, in clip space. Even a 16-bit depth buffer tells them apart.
constexpr float depthStep = 1.0F / 16'384;

/// Follows `shift` at first, but never passes `limit`, so that a tall level keeps its skyline.
float eased(float shift, float limit) {
    return shift / (1 + std::abs(shift) / limit);
}

} // namespace

BackdropPass::BackdropPass(Problems& problems)
    : program_("backdrop.vert", "backdrop.frag", problems), sky_(skyGeometry()),
      stars_(starGeometry(starWidth)), planet_(planetGeometry()) {
    for (const Skyline& skyline : skylines) {
        skylines_.emplace_back(skylineGeometry(skyline, skylineWidth));
    }
}

void BackdropPass::draw(const View& view, FrameStats& stats) const {
    const float aspect = view.size.x / view.size.y;
    float depth = 1 - depthStep * (skylines.size() + 1);
    const auto place = [&](const gl::Mesh& mesh, glm::vec2 offset, glm::vec2 scale) {
        const glm::vec2 toClip(2 / aspect, 2);
        const glm::mat4 moved = glm::translate(glm::mat4(1), {offset * toClip, depth});
        program_.set("projection", glm::scale(moved, {scale * toClip, 0}));
        mesh.draw();
        ++stats.drawCalls;
    };
    const auto repeat = [&](const gl::Mesh& mesh, float width, glm::vec2 offset) {
        const float reach = aspect / 2 + overhang;
        const int first = static_cast<int>(std::floor((-reach - offset.x) / width));
        const int last = static_cast<int>(std::floor((reach - offset.x) / width));
        for (int copy = first; copy <= last; ++copy) {
            place(mesh, offset + glm::vec2(static_cast<float>(copy) * width, 0), {1, 1});
        }
    };

    program_.use();
    glDisable(GL_CULL_FACE);
    // From far out the station would slide faster than the level, so it sinks out of the picture.
    const float sunk = glm::smoothstep(110.0F, 260.0F, view.height);
    for (std::size_t index = 0; index < skylines.size() && sunk < 1; ++index) {
        const glm::vec2 shift = -view.centre * skylines[index].parallax;
        repeat(skylines_[index], skylineWidth,
               {std::fmod(shift.x - 1, skylineWidth), eased(shift.y, 0.22F) - sunk});
        depth += depthStep;
    }
    place(sky_, {0, 0}, {aspect, 1});
    glEnable(GL_BLEND);
    repeat(stars_, starWidth, {-starWidth / 2, 0});
    const glm::vec2 drift(eased(-view.centre.x / 1500, 0.2F), eased(-view.centre.y / 1500, 0.1F));
    place(planet_, glm::vec2(0.26F * aspect, 0.2F) + drift,
          glm::vec2(0.17F * std::min(aspect, 1.0F)));
    glDisable(GL_BLEND);
    glEnable(GL_CULL_FACE);
}

} // namespace gantry
