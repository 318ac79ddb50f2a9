#include "shared/render/art/art_pass.h"

#include "shared/render/gl/texture.h"
#include "shared/scene/art_placement.h"
#include "shared/scene/colours.h"

#include <algorithm>
#include <cstdlib>

namespace gantry {
namespace {

/// Clears the trim on the front of terrain, and is too small to see.
constexpr float lift = 0.006F;
/// A cell of fewer pixels is drawn in one colour.
constexpr float leastPixels = 1.9F;
/// Texels for each pixel. A little above this, art.frag turns to the first mipmap.
constexpr float densestNear = 1.68F;

float reachOf(const Tileset& tileset) {
    int pixels = 0;
    const auto include = [&](int index) {
        if (const auto picture = tileset.picture(index)) {
            const auto [right, down] = picture->offset;
            pixels = std::max(pixels, std::max(picture->source.width, picture->source.height) +
                                          std::max(std::abs(right), std::abs(down)));
        }
    };
    for (const auto& [index, detail] : tileset.details) {
        include(index);
    }
    const int plain = std::ranges::max(tileset.sheet.cut) +
                      std::max(std::abs(tileset.offset[0]), std::abs(tileset.offset[1]));
    return static_cast<float>(std::max(pixels, plain)) /
           static_cast<float>(std::ranges::min(tileset.tileSize));
}

} // namespace

ArtPass::ArtPass(AssetStore& assets, Problems& problems)
    : assets_(assets), atlas_(assets), general_("art.vert", "art.frag", problems),
      near_("art.vert", "near_art.frag", problems),
      withoutMipmaps_(gl::samplerWithoutMipmaps(GL_LINEAR)) {}

void ArtPass::draw(const ArtDraw& art, double seconds, const View& view, const Viewpoint& camera,
                   FrameStats& stats, float sink) {
    const Layer& layer = *art.layer;
    const Palette& palette = paletteOf(layer.art.tilesets);
    const ArtPlacement placement(layer, view);
    // Cells are counted from one near the camera, in whole numbers that floats hold exactly.
    const GridPoint anchor = placement.cellAt(glm::dvec2(camera.origin()));
    const glm::vec3 corner(placement.toLevel({anchor.x, anchor.y}) - glm::dvec2(camera.origin()),
                           placement.plane() + lift);
    const glm::vec3 cellSize(placement.cellSize(), 0);

    std::vector<Placed> seen;
    bool byRows = false;
    float density = 0;
    for (const auto& [place, chunk] : art.cells->chunks()) {
        const glm::vec3 first(place.x * Chunk::side - anchor.x, place.y * Chunk::side - anchor.y,
                              0);
        const Bounds box{corner + (first - palette.reach) * cellSize,
                         corner + (first + (palette.reach + Chunk::side)) * cellSize};
        if (camera.sees(box)) {
            const float pixels = view.pixelsPerCellAt(camera.origin() + box.centre()) *
                                 std::max(cellSize.x, cellSize.y);
            const bool coarse = pixels < leastPixels;
            seen.push_back({&meshFor(chunk, palette, seconds, coarse, stats), first});
            stats.hasAnimatedTiles = stats.hasAnimatedTiles || seen.back().mesh->isAnimated();
            byRows = byRows || (seen.back().mesh->overhangs() && !coarse);
            density = std::max(density, seen.back().mesh->density());
        }
    }

    const float cellPixels = camera.pixelsPerCellAt(corner) * std::min(cellSize.x, cellSize.y);
    const bool isNear = density < densestNear * cellPixels;
    const gl::Program& program = isNear ? near_ : general_;
    const Colour tint = layer.art.tint;
    camera.aim(program);
    program.set("corner", corner);
    program.set("sink", sink);
    program.set("cellSize", cellSize);
    program.set("tint", fractionsOf(tint));
    program.set("opacity", static_cast<float>(layer.opacity * tint.alpha / 255));
    // From far off, the depth buffer is too coarse for the lift alone.
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(-1, -4);
    glDisable(GL_CULL_FACE);
    glBindSampler(0, isNear ? withoutMipmaps_.name() : 0);
    drawInOrder(program, std::move(seen), byRows, stats);
    glBindSampler(0, 0);
    glEnable(GL_CULL_FACE);
    glDisable(GL_POLYGON_OFFSET_FILL);
}

void ArtPass::cover(const ArtDraw& art, const View& view, Openings& openings) {
    const Layer& layer = *art.layer;
    if (layer.opacity < 1 || layer.art.tint.alpha < Colour{}.alpha) {
        return;
    }
    const Palette& palette = paletteOf(layer.art.tilesets);
    const auto fillsItsCell = [&](Tile tile) {
        const Tileset* tileset = tilesetOf(tile, palette.tilesets);
        const int index = tile.index;
        if (!tileset || tileset->isAnimated(index)) {
            return false;
        }
        const AtlasTile& picture = atlas_.tile(tileset, index);
        return picture.isOpaque && picture.pixels == picture.cell &&
               picture.offset == glm::vec2(0) &&
               (!tile.flipDiagonal || picture.cell.x == picture.cell.y);
    };
    openings.coverCells(layer, view, [&](GridPoint cell) {
        return std::ranges::any_of(art.cells->at(cell), fillsItsCell);
    });
}

void ArtPass::drawInOrder(const gl::Program& program, std::vector<Placed> chunks, bool byRows,
                          FrameStats& stats) {
    stats.chunksDrawn += static_cast<int>(chunks.size());
    std::ranges::sort(
        chunks, {}, [](const Placed& chunk) { return std::pair(-chunk.corner.y, chunk.corner.x); });
    // Where tiles overlap, chunks side by side take turns, so that their border does not show.
    const int step = byRows ? 1 : Chunk::side;
    for (auto first = chunks.begin(); first != chunks.end();) {
        const auto end = std::find_if(first, chunks.end(), [&](const Placed& chunk) {
            return chunk.corner.y < first->corner.y;
        });
        for (int row = 0; row < Chunk::side; row += step) {
            for (const Placed& chunk : std::span(first, end)) {
                program.set("chunk", chunk.corner);
                chunk.mesh->drawRows(row, step, stats);
            }
        }
        first = end;
    }
}

const ArtPass::Palette& ArtPass::paletteOf(const std::vector<std::string>& references) {
    const auto [entry, isNew] = palettes_.try_emplace(references);
    Palette& palette = entry->second;
    for (std::size_t next = 0; isNew && next < references.size(); ++next) {
        const Result<Tileset>& tileset = assets_.tileset(references[next]);
        palette.tilesets.push_back(tileset ? &*tileset : nullptr);
        palette.reach = std::max(palette.reach, tileset ? reachOf(*tileset) : 0);
    }
    return palette;
}

const TileMesh& ArtPass::meshFor(const ArtChunkPtr& chunk, const Palette& palette, double seconds,
                                 bool coarse, FrameStats& stats) {
    const std::tuple key(chunk, &palette, coarse);
    if (const TileMesh* mesh = cache_.find(key); mesh && mesh->isCurrentAt(seconds)) {
        return *mesh;
    }
    return cache_.put(key, {*chunk, palette.tilesets, seconds, coarse, atlas_}, stats);
}

} // namespace gantry
