#include "editor/tools/sight.h"

#include <algorithm>
#include <limits>

namespace gantry {
namespace {

glm::vec3 lowOf(const Footprint& box) {
    return {box.area.min, box.depth - box.thickness};
}

glm::vec3 highOf(const Footprint& box) {
    return {box.area.max, box.depth};
}

} // namespace

std::array<glm::vec3, 8> cornersOf(const Footprint& footprint) {
    std::array<glm::vec3, 8> corners{};
    for (unsigned index = 0; index < corners.size(); ++index) {
        const glm::bvec3 isHigh(index & 1U, index & 2U, index & 4U);
        corners[index] = glm::mix(lowOf(footprint), highOf(footprint), isHigh);
    }
    return corners;
}

glm::vec3 middleOf(const Footprint& footprint) {
    return {footprint.area.centre(), footprint.depth};
}

std::optional<double> distanceTo(const SightLine& line, const Footprint& box, double margin) {
    const glm::dvec3 low = glm::dvec3(lowOf(box)) - margin - line.origin;
    const glm::dvec3 high = glm::dvec3(highOf(box)) + margin - line.origin;
    double enters = std::numeric_limits<double>::lowest();
    double leaves = std::numeric_limits<double>::max();
    for (const int axis : {0, 1, 2}) {
        if (const double rate = line.direction[axis]; rate != 0) {
            enters = std::max(enters, std::min(low[axis] / rate, high[axis] / rate));
            leaves = std::min(leaves, std::max(low[axis] / rate, high[axis] / rate));
        } else if (low[axis] > 0 || high[axis] < 0) {
            return std::nullopt;
        }
    }
    return enters >= 0 && enters <= leaves ? std::optional(enters) : std::nullopt;
}

std::optional<Arrow> lineOnScreen(const View& view, glm::vec3 from, glm::vec3 to) {
    // The picture's half size is 1. The rest is room for the end of a wide stroke.
    constexpr double reach = 1.2;
    const glm::dmat4 projection(view.projection());
    const auto toClip = [&](glm::vec3 point) {
        return projection * glm::dvec4(glm::dvec3(point) - glm::dvec3(view.centre, 0), 1);
    };
    glm::dvec4 start = toClip(from);
    glm::dvec4 end = toClip(to);
    for (const glm::dvec4& side : {glm::dvec4(0, 0, 1, 1),
                                   {1, 0, 0, reach},
                                   {-1, 0, 0, reach},
                                   {0, 1, 0, reach},
                                   {0, -1, 0, reach}}) {
        const double before = glm::dot(side, start);
        const double after = glm::dot(side, end);
        if (before < 0 && after < 0) {
            return std::nullopt;
        }
        if (before < 0 || after < 0) {
            (before < 0 ? start : end) = glm::mix(start, end, before / (before - after));
        }
    }
    const auto toPixel = [&](const glm::dvec4& clip) {
        return (glm::vec2(clip.x / clip.w, -clip.y / clip.w) + 1.0F) * view.size / 2.0F;
    };
    return Arrow{toPixel(start), toPixel(end)};
}

std::vector<Arrow> edgesOnScreen(const View& view, const Footprint& box) {
    const glm::vec3 eye = glm::vec3(view.centre, 0) + view.eye();
    const auto showsFace = [&](unsigned corner, int axis) {
        const bool isHigh = (corner & (1U << axis)) != 0;
        if (box.thickness == 0) {
            return axis == 2 && isHigh;
        }
        return isHigh ? eye[axis] > highOf(box)[axis] : eye[axis] < lowOf(box)[axis];
    };
    const std::array<glm::vec3, 8> corners = cornersOf(box);
    std::vector<Arrow> edges;
    for (unsigned corner = 0; corner < corners.size(); ++corner) {
        for (const int axis : {0, 1, 2}) {
            const unsigned other = corner | (1U << axis);
            const bool shows =
                showsFace(corner, (axis + 1) % 3) || showsFace(corner, (axis + 2) % 3);
            if (!shows || corners[other] == corners[corner]) {
                continue;
            }
            if (const auto edge = lineOnScreen(view, corners[corner], corners[other])) {
                edges.push_back(*edge);
            }
        }
    }
    return edges;
}

float distanceTo(glm::vec2 pixel, const Arrow& line) {
    const glm::vec2 along = line.to - line.from;
    const float squared = glm::dot(along, along);
    const float share = squared > 0 ? glm::dot(pixel - line.from, along) / squared : 0;
    return glm::distance(pixel, line.from + along * std::clamp(share, 0.0F, 1.0F));
}

} // namespace gantry
