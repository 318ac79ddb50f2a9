#include "shared/render/terrain/terrain_pass.h"

#include "shared/core/units.h"
#include "shared/render/gl/nearest_surface.h"

#include <algorithm>

namespace gantry {
namespace {

/// In cells.
constexpr float finePatchSide = 3;

GridPoint chunkAt(glm::vec2 point) {
    const glm::ivec2 cell = glm::floor(glm::clamp<2, float>(point, -worldReach, worldReach));
    return Chunk::holding({cell.x, cell.y});
}

} // namespace

TerrainPass::TerrainPass(Problems& problems) : program_("terrain.vert", "shade.frag", problems) {}

void TerrainPass::draw(std::span<const TerrainDraw> layers, const TerrainTheme* theme,
                       const View& view, const Viewpoint& camera, FrameStats& stats) {
    camera.aim(program_);
    program_.set("opacity", 1.0F);
    // Nearest first, so that hidden pixels fail the depth test before they are shaded.
    std::vector<TerrainDraw> ordered(layers.begin(), layers.end());
    std::ranges::stable_sort(ordered, std::greater{}, &TerrainDraw::depth);
    for (const TerrainDraw& layer : ordered) {
        if (theme && layer.opacity >= 1) {
            drawLayer(layer, *theme, view, camera, stats);
        }
    }
}

void TerrainPass::drawFaded(const TerrainDraw& layer, const TerrainTheme& theme, const View& view,
                            const Viewpoint& camera, FrameStats& stats) {
    camera.aim(program_);
    program_.set("opacity", layer.opacity);
    gl::drawNearestSurface([&] { drawLayer(layer, theme, view, camera, stats); });
}

void TerrainPass::drawLayer(const TerrainDraw& layer, const TerrainTheme& theme, const View& view,
                            const Viewpoint& camera, FrameStats& stats) {
    if (!view.sees(layer.depth + cellBack)) {
        return;
    }
    const Area seen =
        view.visibleArea(layer.depth + cellBack).united(view.visibleArea(layer.depth + cellFront));
    const GridPoint first = chunkAt(seen.min - cellOverhang);
    const GridPoint last = chunkAt(seen.max + cellOverhang);
    const auto& chunks = layer.cells->chunks();
    for (int column = first.x; column <= last.x; ++column) {
        auto entry = chunks.lower_bound({column, first.y});
        for (; entry != chunks.end() && entry->first <= GridPoint{column, last.y}; ++entry) {
            const GridPoint place = entry->first;
            const glm::vec3 corner(place.x * Chunk::side, place.y * Chunk::side, layer.depth);
            const glm::vec3 low = corner - camera.origin();
            // `seen` is only a box around the slanted part of the layer that a turned view sees.
            if (!camera.sees({low + glm::vec3(glm::vec2(-cellOverhang), cellBack),
                              low + glm::vec3(glm::vec2(Chunk::side + cellOverhang), cellFront)})) {
                continue;
            }
            const Detail detail =
                detailAt(view, corner + glm::vec3(glm::vec2(Chunk::side / 2.0F), 0));
            program_.set("corner", low);
            const auto isSeen = [&](const Bounds& box) {
                return camera.sees({box.min + low, box.max + low});
            };
            meshFor(Neighbourhood::around(*layer.cells, place), theme, detail, stats)
                .draw(isSeen, stats);
            ++stats.chunksDrawn;
        }
    }
}

const PatchedMesh& TerrainPass::meshFor(const Neighbourhood& neighbourhood,
                                        const TerrainTheme& theme, Detail detail,
                                        FrameStats& stats) {
    const std::tuple key(neighbourhood, &theme, detail);
    if (const PatchedMesh* mesh = cache_.find(key)) {
        return *mesh;
    }
    // A coarse chunk is small in the picture, and is not worth culling in parts.
    const float patchSide = detail == Detail::Fine ? finePatchSide : 2 * Chunk::side;
    return cache_.put(key, {meshChunk(neighbourhood, theme, detail), patchSide}, stats);
}

void TerrainPass::cover(const TerrainDraw& layer, const View& view, Openings& openings) {
    if (layer.opacity < 1 || detailAt(view, {view.centre, layer.depth}) == Detail::Coarse) {
        return;
    }
    // The sections at the front and at the back take in most of the floors and walls between them.
    for (const float face : {cellFront, cellBack}) {
        openings.coverCells({.depth = layer.depth + face - cellFront}, view,
                            [&](GridPoint cell) { return layer.cells->at(cell) == Cell::Solid; });
    }
}

} // namespace gantry
