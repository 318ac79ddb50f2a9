#pragma once

#include "shared/core/art_grid.h"
#include "shared/render/art/tile_atlas.h"
#include "shared/render/frame_stats.h"
#include "shared/render/gl/vertex_buffer.h"

#include <array>
#include <map>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace gantry {

/// `tilesets` are a layer's, with null for one that is missing.
inline const Tileset* tilesetOf(Tile tile, std::span<const Tileset* const> tilesets) {
    const std::size_t number = tile.tileset;
    return number <= tilesets.size() ? tilesets[number - 1] : nullptr;
}

/// The tiles of one chunk in the driver's memory, in cells from its bottom-left corner. They are in
/// the order of drawing: rows from the top, cells from the left, and each stack from its back.
class TileMesh {
public:
    /// A `coarse` mesh is one square with a texel for each cell, unless a tile overhangs.
    TileMesh(const ArtChunk& chunk, std::span<const Tileset* const> tilesets, double seconds,
             bool coarse, TileAtlas& atlas);

    /// Whether each animated tile still shows the frame that it should.
    bool isCurrentAt(double seconds) const;
    bool isAnimated() const { return !frames_.empty(); }
    /// Whether any tile reaches out of its cell.
    bool overhangs() const { return overhangs_; }
    /// The most texels that any of its tiles has along one cell.
    float density() const { return density_; }
    std::size_t bytes() const;

    /// Draws `count` rows. The top one is row 0.
    void drawRows(int first, int count, FrameStats& stats) const;

private:
    struct Corner;
    struct Quad;
    /// The vertices up to `end` that use one texture.
    struct Run {
        GLuint texture;
        GLint end;
    };

    std::vector<Quad> gather(const ArtChunk& chunk, std::span<const Tileset* const> tilesets,
                             double seconds, TileAtlas& atlas);
    static QImage summaryOf(std::span<const Quad> quads);
    void upload(std::span<const Quad> quads);

    gl::VertexBuffer<Corner> vertices_;
    std::optional<gl::Texture> summary_;
    std::vector<Run> runs_;
    std::array<GLint, Chunk::side + 1> rowStarts_{};
    /// The frame that each animated tile shows, by its tileset and its index.
    std::map<std::pair<const Tileset*, int>, int> frames_;
    bool overhangs_ = false;
    float density_ = 0;
};

} // namespace gantry
