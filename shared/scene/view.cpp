#include "shared/scene/view.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

// The lens is worked out for a view that is not turned. A turned one is that same lens, carried
// round the centre, so `fromLevel` is all that tells them apart.

namespace gantry {
namespace {

/// How far the eye is above the centre, as a share of its distance.
constexpr float eyeLift = 0.1F;
/// The nearest depth that is drawn, as a share of the eye's distance.
constexpr float nearShare = 0.1F;
/// How far behind the plane of play things are still drawn, in cells.
constexpr float depthReach = 1000;

float eyeDistance(const View& view) {
    return view.isFlat() ? depthReach
                         : view.height / 2 / std::tan(glm::radians(view.fieldOfView) / 2);
}

/// How far beyond the centre things are drawn. Turned, the level itself runs off that way.
float farReach(const View& view) {
    return depthReach + (view.isTurned() ? 4 * view.height : 0);
}

float nearReach(const View& view) {
    return view.isFlat() ? farReach(view) : eyeDistance(view) * (1 - nearShare);
}

/// To the lens's own space: from the centre, along the screen's right, up and towards the viewer.
glm::vec3 fromLevel(const View& view, glm::vec3 point) {
    const glm::vec3 relative = point - glm::vec3(view.centre, 0);
    return view.isTurned() ? relative * view.turn() : relative;
}

/// Pixels for each cell at `nearness`, which is z in the lens's space.
float scaleAt(const View& view, float nearness) {
    const float spread = view.isFlat() ? 1 : std::max(1 - nearness / eyeDistance(view), nearShare);
    return view.size.y / (view.height * spread);
}

/// The point at `nearness` that is in the middle of the picture.
glm::vec2 middleAt(const View& view, float nearness) {
    return {0, view.isFlat() ? 0 : nearness * eyeLift};
}

/// In the lens's space.
glm::vec3 pointAt(const View& view, glm::vec2 pixel, float nearness) {
    const glm::vec2 offset = (pixel - view.size / 2.0F) / scaleAt(view, nearness);
    return {middleAt(view, nearness) + glm::vec2(offset.x, -offset.y), nearness};
}

/// The nearest and the farthest point that are drawn at `pixel`, in the level.
std::array<glm::dvec3, 2> endsOfSight(const View& view, glm::vec2 pixel) {
    const auto at = [&](float nearness) {
        return glm::dvec3(view.centre, 0) +
               glm::dmat3(view.turn()) * glm::dvec3(pointAt(view, pixel, nearness));
    };
    return {at(nearReach(view)), at(-farReach(view))};
}

/// Around the places where the edges of what a turned view sees pass through the plane.
Area sectionAt(const View& view, float depth) {
    std::optional<Area> section;
    const auto include = [&](glm::dvec3 from, glm::dvec3 to) {
        if ((from.z < depth) != (to.z < depth)) {
            const glm::vec2 point(glm::mix(from, to, (depth - from.z) / (to.z - from.z)));
            section = section.value_or(Area{point, point}).united({point, point});
        }
    };
    const std::array rim{endsOfSight(view, {0, 0}), endsOfSight(view, {view.size.x, 0}),
                         endsOfSight(view, view.size), endsOfSight(view, {0, view.size.y})};
    for (std::size_t corner = 0; corner < rim.size(); ++corner) {
        const auto& next = rim[(corner + 1) % rim.size()];
        include(rim[corner][0], rim[corner][1]);
        include(rim[corner][0], next[0]);
        include(rim[corner][1], next[1]);
    }
    return section.value_or(Area{view.centre, view.centre});
}

} // namespace

glm::mat3 View::turn() const {
    if (!isTurned()) {
        return glm::mat3(1);
    }
    const glm::mat4 round = glm::rotate(glm::mat4(1), glm::radians(orbit.x), {0, 1, 0});
    return glm::mat3(glm::rotate(round, glm::radians(-orbit.y), {1, 0, 0}));
}

glm::vec3 View::eye() const {
    const float distance = eyeDistance(*this);
    return turn() * glm::vec3(middleAt(*this, distance), distance);
}

glm::mat4 View::projection() const {
    const glm::vec2 half = glm::vec2(height * size.x / size.y, height) / 2.0F;
    const glm::mat4 toLens(glm::transpose(turn()));
    const float reach = farReach(*this);
    if (isFlat()) {
        return glm::ortho(-half.x, half.x, -half.y, half.y, -reach, reach) * toLens;
    }
    const float distance = eyeDistance(*this);
    const glm::vec3 from(middleAt(*this, distance), distance);
    const glm::vec2 low = (-half - glm::vec2(from)) * nearShare;
    const glm::vec2 high = (half - glm::vec2(from)) * nearShare;
    return glm::frustum(low.x, high.x, low.y, high.y, distance * nearShare, distance + reach) *
           glm::translate(glm::mat4(1), -from) * toLens;
}

bool View::sees(float depth) const {
    // Some of every plane is in front of a turned eye.
    return depth > -farReach(*this) && (isTurned() || depth < nearReach(*this));
}

bool View::seesPoint(glm::vec3 point) const {
    const float nearness = fromLevel(*this, point).z;
    return nearness > -farReach(*this) && nearness < nearReach(*this);
}

float View::pixelsPerCell(float depth) const {
    return pixelsPerCellAt({centre, depth});
}

float View::pixelsPerCellAt(glm::vec3 point) const {
    return scaleAt(*this, fromLevel(*this, point).z);
}

SightLine View::through(glm::vec2 pixel) const {
    const auto [nearest, farthest] = endsOfSight(*this, pixel);
    return {nearest, glm::normalize(farthest - nearest)};
}

glm::vec2 View::toPixel(glm::vec3 point) const {
    const glm::vec3 seen = fromLevel(*this, point);
    const glm::vec2 offset = (glm::vec2(seen) - middleAt(*this, seen.z)) * scaleAt(*this, seen.z);
    return size / 2.0F + glm::vec2(offset.x, -offset.y);
}

glm::vec2 View::toPlane(glm::vec2 pixel, float depth) const {
    if (!isTurned()) {
        return centre + glm::vec2(pointAt(*this, pixel, depth));
    }
    // Beyond the plane's horizon, the farthest point in sight stands in.
    const auto [nearest, farthest] = endsOfSight(*this, pixel);
    const double share = (depth - nearest.z) / (farthest.z - nearest.z);
    return glm::vec2(glm::mix(nearest, farthest, share >= 0 && share <= 1 ? share : 1));
}

Area View::visibleArea(float depth) const {
    return isTurned() ? sectionAt(*this, depth)
                      : Area{toPlane({0, size.y}, depth), toPlane({size.x, 0}, depth)};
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
