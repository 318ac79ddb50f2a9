#include "shared/render/viewpoint.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include <algorithm>

namespace gantry {
namespace {

glm::vec3 centreInCell(const View& view) {
    return {glm::fract(view.centre), 0};
}

} // namespace

Viewpoint::Viewpoint(const View& view)
    : Viewpoint({glm::floor(view.centre), 0},
                glm::translate(view.projection(), -centreInCell(view)),
                view.eye() + centreInCell(view), view.turn()) {
    uprightSize_ = view.isTurned() ? glm::vec2(0) : glm::round(view.size);
}

Viewpoint::Viewpoint(glm::vec3 origin, const glm::mat4& projection, glm::vec3 eye,
                     const glm::mat3& turn)
    : origin_(origin), projection_(projection), eye_(eye), turn_(turn) {
    const glm::mat4 rows = glm::transpose(projection);
    planes_ = {rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1],
               rows[3] - rows[1], rows[3] + rows[2], rows[3] - rows[2]};
}

Viewpoint Viewpoint::portrait(const Bounds& subject, const glm::mat3& turn) {
    constexpr float margin = 1.04F;
    constexpr float smallest = 1e-4F;
    const glm::vec3 size = subject.transformed(turn, {}).size();
    const float half = std::max({size.x, size.y, smallest}) * margin / 2;
    const float reach = size.z + half;
    // Anchored on its back, so that no part of the subject is far enough behind to be fogged.
    const glm::vec3 origin(subject.area().centre(), subject.min.z);
    const glm::vec3 middle = subject.centre() - origin;
    const glm::mat4 projection =
        glm::ortho(-half, half, -half, half, -reach, reach) * glm::mat4(turn);
    const glm::vec3 eye = middle + glm::transpose(turn) * glm::vec3(0, 0, 10 * reach);
    return {origin, glm::translate(projection, -middle), eye};
}

bool Viewpoint::sees(const Bounds& box) const {
    const glm::vec4 centre(box.centre(), 1);
    const glm::vec3 half = box.size() / 2.0F;
    return std::ranges::all_of(planes_, [&](const glm::vec4& plane) {
        return glm::dot(plane, centre) + glm::dot(glm::abs(glm::vec3(plane)), half) >= 0;
    });
}

float Viewpoint::pixelsPerCellAt(glm::vec3 point) const {
    return projection_[1][1] * uprightSize_.y / 2 /
           (projection_[2][3] * point.z + projection_[3][3]);
}

glm::vec3 Viewpoint::snapped(glm::vec3 point) const {
    const glm::vec4 clip = projection_ * glm::vec4(point, 1);
    const glm::vec2 pixel = (glm::vec2(clip) / clip.w + 1.0F) * uprightSize_ / 2.0F;
    return point + glm::vec3((glm::floor(pixel + 0.5F) - pixel) / pixelsPerCellAt(point), 0);
}

void Viewpoint::aim(const gl::Program& program) const {
    program.use();
    program.set("projection", projection_);
    program.set("eye", eye_);
}

} // namespace gantry
