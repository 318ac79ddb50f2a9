#include "shared/render/terrain/terrain_pass.h"

#include "shared/core/hash.h"
#include "shared/core/units.h"
#include "shared/render/gl/nearest_surface.h"

#include <algorithm>
#include <array>
#include <bit>

namespace gantry {
namespace {

/// How long a mesh is kept after it was last drawn.
constexpr std::uint64_t idleFrames = 240;
/// Painting leaves old meshes behind on every frame, so their total has a limit too.
constexpr std::size_t idleBytes = std::size_t{64} << 20U;

GridPoint chunkAt(glm::vec2 point) {
    const glm::ivec2 cell = glm::floor(glm::clamp<2, float>(point, -worldReach, worldReach));
    return Chunk::holding({cell.x, cell.y});
}

} // namespace

std::size_t TerrainPass::KeyHash::operator()(const Key& key) const {
    Hasher hasher;
    hasher.addNumber(std::bit_cast<std::uint64_t>(key.neighbourhood.place));
    for (const ChunkPtr& chunk : key.neighbourhood.chunks) {
        hasher.addNumber(std::hash<ChunkPtr>{}(chunk));
    }
    return hasher.result();
}

TerrainPass::TerrainPass(Problems& problems) : program_("terrain.vert", "shade.frag", problems) {}

void TerrainPass::draw(std::span<const TerrainDraw> layers, const Theme* theme, const View& view,
                       const Camera& camera, FrameStats& stats) {
    ++frame_;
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
    evict();
    stats.chunksCached = static_cast<int>(cache_.size());
}

void TerrainPass::drawFaded(const TerrainDraw& layer, const Theme& theme, const View& view,
                            const Camera& camera, FrameStats& stats) {
    camera.aim(program_);
    program_.set("opacity", layer.opacity);
    gl::drawNearestSurface([&] { drawLayer(layer, theme, view, camera, stats); });
}

void TerrainPass::drawLayer(const TerrainDraw& layer, const Theme& theme, const View& view,
                            const Camera& camera, FrameStats& stats) {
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
            meshFor({Neighbourhood::around(*layer.cells, place), &theme, detail}, stats).draw();
            ++stats.chunksDrawn;
            ++stats.drawCalls;
        }
    }
}

const gl::Mesh& TerrainPass::meshFor(Key key, FrameStats& stats) {
    auto entry = cache_.find(key);
    if (entry == cache_.end()) {
        gl::Mesh mesh(meshChunk(key.neighbourhood, *key.theme, key.detail));
        entry = cache_.emplace(std::move(key), Entry{std::move(mesh), frame_}).first;
        ++stats.chunksMeshed;
    }
    entry->second.lastFrame = frame_;
    return entry->second.mesh;
}

void TerrainPass::evict() {
    std::array<std::size_t, idleFrames + 1> bytesByAge{};
    for (const auto& [key, entry] : cache_) {
        bytesByAge[std::min(frame_ - entry.lastFrame, idleFrames)] += entry.mesh.bytes();
    }
    std::uint64_t oldestKept = 0;
    std::size_t kept = 0;
    while (oldestKept + 1 < idleFrames && kept + bytesByAge[oldestKept + 1] <= idleBytes) {
        kept += bytesByAge[++oldestKept];
    }
    std::erase_if(cache_,
                  [&](const auto& entry) { return frame_ - entry.second.lastFrame > oldestKept; });
}

} // namespace gantry
