#include "shared/scene/view.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include <algorithm>
#include <cmath>

namespace gantry {
namespace {

/// How far the eye is above the centre, as a share of its distance.
constexpr float eyeLift = 0.1F;
/// The nearest depth that is drawn, as a share of the eye's distance.
constexpr float nearShare = 0.1F;
/// How far behind the plane of play things are still drawn, in cells.
constexpr float depthReach = 1000;

/// How much larger than the plane z = 0 the visible part of the plane at `depth` is.
float spread(const View& view, float depth) {
    return view.isFlat() ? 1 : std::max(1 - depth / view.eye().z, nearShare);
}

/// The point of the plane at `depth` that is in the middle of the picture.
glm::vec2 middle(const View& view, float depth) {
    return view.centre + glm::vec2(0, view.isFlat() ? 0 : depth * eyeLift);
}

} // namespace

glm::vec3 View::eye() const {
    if (isFlat()) {
        return {0, 0, depthReach};
    }
    const float distance = height / 2 / std::tan(glm::radians(fieldOfView) / 2);
    return {0, distance * eyeLift, distance};
}

glm::mat4 View::projection() const {
    const glm::vec2 half = glm::vec2(height * size.x / size.y, height) / 2.0F;
    if (isFlat()) {
        return glm::ortho(-half.x, half.x, -half.y, half.y, -depthReach, depthReach);
    }
    const glm::vec3 from = eye();
    const glm::vec2 low = (-half - glm::vec2(from)) * nearShare;
    const glm::vec2 high = (half - glm::vec2(from)) * nearShare;
    return glm::frustum(low.x, high.x, low.y, high.y, from.z * nearShare, from.z + depthReach) *
           glm::translate(glm::mat4(1), -from);
}

bool View::sees(float depth) const {
    return depth > -depthReach && depth < eye().z * (1 - nearShare);
}

float View::pixelsPerCell(float depth) const {
    return size.y / (height * spread(*this, depth));
}

glm::vec2 View::toPixel(glm::vec3 point) const {
    const glm::vec2 offset = (glm::vec2(point) - middle(*this, point.z)) * pixelsPerCell(point.z);
    return size / 2.0F + glm::vec2(offset.x, -offset.y);
}

glm::vec2 View::toPlane(glm::vec2 pixel, float depth) const {
    const glm::vec2 offset = (pixel - size / 2.0F) / pixelsPerCell(depth);
    return middle(*this, depth) + glm::vec2(offset.x, -offset.y);
}

Area View::visibleArea(float depth) const {
    return {toPlane({0, size.y}, depth), toPlane({size.x, 0}, depth)};
}

View View::framing(const Area& area) const {
    constexpr float margin = 1.15F;
    constexpr float closest = 8;
    View framed = *this;
    framed.centre = area.centre();
    const float fitted = std::max(area.size().y, area.size().x * size.y / size.x);
    framed.height = std::max(fitted * margin, closest);
    return framed;
}

} // namespace gantry
