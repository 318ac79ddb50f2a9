#include "shared/render/point_lights.h"

#include <algorithm>

namespace gantry {
namespace {

/// This many are never dimmed, however they crowd together.
constexpr std::size_t steadyLights = 12;

struct Candidate {
    float remoteness; ///< 0 in the middle of the picture, and 1 where it no longer reaches in.
    const LightDraw* light;
};

/// A turned view may see to the horizon, so it judges by where the light is in the picture.
float remotenessInPicture(const LightDraw& light, const View& view) {
    const glm::vec2 middle = view.size / 2.0F;
    const glm::vec2 share = glm::abs(view.toPixel(light.position) - middle) /
                            (middle + light.range * view.pixelsPerCellAt(light.position));
    return view.seesPoint(light.position) ? std::max(share.x, share.y) : 1;
}

float remotenessOf(const LightDraw& light, const View& view) {
    if (view.isTurned()) {
        return remotenessInPicture(light, view);
    }
    const Area seen =
        view.visibleArea(light.position.z - light.range).united(view.visibleArea(light.position.z));
    const glm::vec2 share =
        glm::abs(glm::vec2(light.position) - seen.centre()) / (seen.size() / 2.0F + light.range);
    return std::max(share.x, share.y);
}

/// `ranked` runs from the nearest.
float strengthOf(std::span<const Candidate> ranked, std::size_t rank) {
    if (rank < steadyLights || ranked.size() <= mostLights) {
        return 1;
    }
    const float cut = ranked[mostLights].remoteness;
    const float band = cut - ranked[steadyLights - 1].remoteness;
    return band > 0 ? (cut - ranked[rank].remoteness) / band : 0;
}

} // namespace

std::vector<LightDraw> lightsFor(std::span<const LightDraw> lights, const View& view) {
    // Those out of reach are ranked too, or the dimming would jump as one came within it.
    std::vector<Candidate> ranked;
    for (const LightDraw& light : lights) {
        if (light.range > 0 && light.colour != glm::vec3(0)) {
            ranked.push_back({remotenessOf(light, view), &light});
        }
    }
    const auto sorted =
        ranked.begin() + std::min<std::ptrdiff_t>(std::ssize(ranked), mostLights + 1);
    std::ranges::partial_sort(ranked, sorted, {}, [](const Candidate& candidate) {
        return std::pair(candidate.remoteness, candidate.light);
    });

    std::vector<LightDraw> chosen;
    for (std::size_t rank = 0; rank < std::min(ranked.size(), mostLights); ++rank) {
        if (ranked[rank].remoteness < 1) {
            chosen.push_back(*ranked[rank].light);
            chosen.back().colour *= strengthOf(ranked, rank);
        }
    }
    return chosen;
}

} // namespace gantry
