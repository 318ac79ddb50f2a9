#include "shared/render/backdrop/backdrop_pass.h"

#include <glm/ext/matrix_transform.hpp>

#include <algorithm>
#include <cmath>

namespace gantry {
namespace {

/// Between sheets, in clip space. Even a 16-bit depth buffer tells them apart.
constexpr float depthStep = 1.0F / 16'384;

/// From far out a sheet would slide faster than the level in front of it, so it fades away.
float opacityOf(const Drift& drift, const View& view) {
    return 1 - glm::smoothstep(1.2F, 2.9F, view.height * drift.parallax);
}

/// As if the sheet stood at the distance that its parallax suggests.
float zoomOf(const Drift& drift, const View& view) {
    const bool endless = drift.period.x > 0 && drift.period.y > 0;
    return endless ? 1 / (1 + (view.height - View().height) * drift.parallax) : 1;
}

/// Where the copies of a sheet start along one axis. `extent` is the picture's, in the sheet's
/// units.
std::vector<float> copiesAlong(int axis, const Drift& drift, const View& view, float extent) {
    // As the eye goes round one way, what is far off seems to go with it.
    constexpr float cellsPerDegree = 0.6F;
    float shift = (view.orbit[axis] * cellsPerDegree - view.centre[axis]) * drift.parallax;
    if (drift.travel[axis] > 0) {
        shift /= 1 + std::abs(shift) / drift.travel[axis];
    }
    shift += drift.anchor[axis] * extent;
    const float period = drift.period[axis];
    if (period == 0) {
        return {shift};
    }
    const float reach = extent / 2 + sheetOverhang;
    const float first = -reach - glm::mod(-reach - shift, period);
    std::vector<float> starts(static_cast<std::size_t>(std::ceil((reach - first) / period)));
    for (std::size_t copy = 0; copy < starts.size(); ++copy) {
        starts[copy] = first + static_cast<float>(copy) * period;
    }
    return starts;
}

} // namespace

BackdropPass::BackdropPass(Problems& problems)
    : program_("backdrop.vert", "backdrop.frag", problems) {}

void BackdropPass::draw(const Backdrop& backdrop, const View& view, FrameStats& stats) {
    const std::vector<Loaded>& sheets = sheetsOf(backdrop);
    const auto drawIf = [&](bool blended, std::size_t index) {
        const float opacity = opacityOf(sheets[index].drift, view);
        if (opacity > 0 && blended == (sheets[index].blended || opacity < 1)) {
            program_.set("opacity", opacity);
            drawSheet(sheets[index], 1 - depthStep * static_cast<float>(sheets.size() - index),
                      view, stats);
        }
    };
    program_.use();
    glDisable(GL_CULL_FACE);
    // Opaque sheets go nearest first, so that each pixel is filled once.
    for (std::size_t index = 0; index < sheets.size(); ++index) {
        drawIf(false, index);
    }
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
    for (std::size_t index = sheets.size(); index > 0; --index) {
        drawIf(true, index - 1);
    }
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
    glEnable(GL_CULL_FACE);
}

std::vector<BackdropPass::Stretch> BackdropPass::stretchesOf(const Geometry& geometry) {
    constexpr std::size_t length = std::size_t{3} * 64;
    std::vector<Stretch> stretches;
    for (std::size_t index = 0; index < geometry.indices.size(); ++index) {
        const glm::vec2 point(geometry.vertices[geometry.indices[index]].position);
        if (index % length == 0) {
            stretches.push_back({{point, point}, index, index});
        }
        stretches.back().area = stretches.back().area.united({point, point});
        ++stretches.back().end;
    }
    return stretches;
}

void BackdropPass::drawWithin(const Loaded& sheet, const Area& seen, FrameStats& stats) {
    const auto isSeen = [&](const Stretch& stretch) { return stretch.area.touches(seen); };
    const auto end = sheet.stretches.end();
    for (auto first = std::ranges::find_if(sheet.stretches, isSeen); first != end;) {
        const auto after = std::find_if_not(first, end, isSeen);
        sheet.mesh.draw(first->first, after[-1].end - first->first);
        ++stats.drawCalls;
        first = std::find_if(after, end, isSeen);
    }
}

const std::vector<BackdropPass::Loaded>& BackdropPass::sheetsOf(const Backdrop& backdrop) {
    const auto [entry, isNew] = sheets_.try_emplace(&backdrop);
    if (isNew) {
        for (const Sheet& sheet : backdrop.makeSheets()) {
            entry->second.push_back({gl::Mesh(sheet.geometry), stretchesOf(sheet.geometry),
                                     sheet.drift, sheet.blended});
        }
    }
    return entry->second;
}

void BackdropPass::drawSheet(const Loaded& sheet, float depth, const View& view,
                             FrameStats& stats) const {
    const glm::vec2 extent = glm::vec2(view.size.x / view.size.y, 1) / zoomOf(sheet.drift, view);
    const glm::vec2 toClip = 2.0F / extent;
    const glm::vec3 scale(sheet.drift.stretched ? 2 : toClip.x, toClip.y, 0);
    const std::vector<float> columns = copiesAlong(0, sheet.drift, view, extent.x);
    for (const float y : copiesAlong(1, sheet.drift, view, extent.y)) {
        for (const float x : columns) {
            const glm::mat4 moved = glm::translate(glm::mat4(1), {glm::vec2(x, y) * toClip, depth});
            program_.set("projection", glm::scale(moved, scale));
            const glm::vec2 middle = -glm::vec2(x, y) * toClip / glm::vec2(scale);
            const glm::vec2 half = 1.0F / glm::vec2(scale);
            drawWithin(sheet, {middle - half, middle + half}, stats);
        }
    }
}

} // namespace gantry
