#include "shared/render/backdrop/backdrop_pass.h"

#include <glm/ext/matrix_transform.hpp>

#include <algorithm>
#include <cmath>
#include <ranges>

namespace gantry {
namespace {

/// Between sheets, in clip space. Even a 16-bit depth buffer tells them apart.
constexpr float depthStep = 1.0F / 16'384;
/// In picture heights.
constexpr float sheetPatchSide = 0.12F;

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

/// One of the places at which a sheet is drawn.
struct SheetCopy {
    glm::vec2 origin; ///< In clip space.
    glm::vec2 scale;

    Area inPixels(const Area& area, const View& view) const {
        const auto pixelAt = [&](glm::vec2 point) {
            return ((origin + point * scale) * glm::vec2(1, -1) + 1.0F) * view.size / 2.0F;
        };
        return {pixelAt({area.min.x, area.max.y}), pixelAt({area.max.x, area.min.y})};
    }
};

std::vector<SheetCopy> copiesOf(const Drift& drift, const View& view) {
    const glm::vec2 extent = glm::vec2(view.size.x / view.size.y, 1) / zoomOf(drift, view);
    const glm::vec2 toClip = 2.0F / extent;
    const std::vector<float> columns = copiesAlong(0, drift, view, extent.x);
    std::vector<SheetCopy> copies;
    for (const float y : copiesAlong(1, drift, view, extent.y)) {
        for (const float x : columns) {
            copies.push_back(
                {glm::vec2(x, y) * toClip, {drift.stretched ? 2 : toClip.x, toClip.y}});
        }
    }
    return copies;
}

} // namespace

BackdropPass::BackdropPass(Problems& problems)
    : program_("backdrop.vert", "backdrop.frag", problems) {}

void BackdropPass::draw(const Backdrop& backdrop, const View& view, Openings openings,
                        FrameStats& stats) {
    const std::vector<Loaded>& sheets = sheetsOf(backdrop);
    const auto drawAt = [&](std::size_t index, const Openings& through) {
        const float depth = 1 - depthStep * static_cast<float>(sheets.size() - index);
        drawSheet(sheets[index], depth, view, through, stats);
    };
    program_.use();
    glDisable(GL_CULL_FACE);
    glEnable(GL_SCISSOR_TEST);
    // Opaque sheets go nearest first, so that each pixel is filled once.
    std::vector<std::pair<std::size_t, Openings>> blended;
    for (std::size_t index = 0; index < sheets.size() && !openings.isEmpty(); ++index) {
        const Loaded& sheet = sheets[index];
        const float opacity = opacityOf(sheet.drift, view);
        if (opacity >= 1 && !sheet.blended) {
            drawAt(index, openings);
            for (const SheetCopy& copy : copiesOf(sheet.drift, view)) {
                for (const Area& wall : sheet.walls) {
                    openings.cover(copy.inPixels(wall, view));
                }
            }
        } else if (opacity > 0) {
            blended.emplace_back(index, openings);
        }
    }
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
    for (const auto& [index, through] : std::views::reverse(blended)) {
        drawAt(index, through);
    }
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
    glDisable(GL_SCISSOR_TEST);
    glEnable(GL_CULL_FACE);
}

const std::vector<BackdropPass::Loaded>& BackdropPass::sheetsOf(const Backdrop& backdrop) {
    const auto [entry, isNew] = sheets_.try_emplace(&backdrop);
    if (isNew) {
        for (Sheet& sheet : backdrop.makeSheets()) {
            entry->second.push_back({PatchedMesh(std::move(sheet.geometry), sheetPatchSide),
                                     sheet.drift, sheet.blended, std::move(sheet.walls)});
        }
    }
    return entry->second;
}

void BackdropPass::drawSheet(const Loaded& sheet, float depth, const View& view,
                             const Openings& openings, FrameStats& stats) const {
    openings.scissor();
    program_.set("opacity", opacityOf(sheet.drift, view));
    for (const SheetCopy& copy : copiesOf(sheet.drift, view)) {
        const glm::mat4 moved = glm::translate(glm::mat4(1), {copy.origin, depth});
        program_.set("projection", glm::scale(moved, {copy.scale, 0}));
        sheet.mesh.draw(
            [&](const Bounds& box) { return openings.touches(copy.inPixels(box.area(), view)); },
            stats);
    }
}

} // namespace gantry
