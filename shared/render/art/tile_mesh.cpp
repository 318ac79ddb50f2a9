#include "shared/render/art/tile_mesh.h"

#include <algorithm>
#include <cstddef>

namespace gantry {
namespace {

/// Two triangles, from the bottom left.
constexpr std::array<glm::ivec2, 6> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}}};

/// The corner of its picture, from the top left, that a tile shows at `corner` of its quad.
glm::ivec2 shownAt(glm::ivec2 corner, Tile tile) {
    const glm::ivec2 mirrored(tile.flipX ? 1 - corner.x : corner.x,
                              tile.flipY ? corner.y : 1 - corner.y);
    return tile.flipDiagonal ? glm::ivec2(mirrored.y, mirrored.x) : mirrored;
}

} // namespace

/// As art.vert reads it.
struct TileMesh::Corner {
    glm::vec2 position;
    glm::u16vec2 texel; ///< From the slot's corner.
    glm::u16vec4 slot;  ///< Its corner, and its size.
    glm::u8vec4 manner; ///< Its levels, and 1 if it is smooth.
};

struct TileMesh::Quad {
    glm::ivec2 cell;
    Tile tile;
    const AtlasTile* picture;

    glm::vec2 size() const {
        const glm::vec2 pixels = picture->pixels;
        return (tile.flipDiagonal ? glm::vec2(pixels.y, pixels.x) : pixels) / picture->cell;
    }
    bool overhangs() const {
        return glm::any(glm::lessThan(picture->offset, glm::vec2(0))) ||
               glm::any(glm::greaterThan(picture->offset + size(), glm::vec2(1)));
    }
};

TileMesh::TileMesh(const ArtChunk& chunk, std::span<const Tileset* const> tilesets, double seconds,
                   bool coarse, TileAtlas& atlas)
    : vertices_(gl::Per::Vertex, {{2, GL_FLOAT, offsetof(Corner, position)},
                                  {2, GL_UNSIGNED_SHORT, offsetof(Corner, texel)},
                                  {4, GL_UNSIGNED_SHORT, offsetof(Corner, slot)},
                                  {2, GL_UNSIGNED_BYTE, offsetof(Corner, manner)}}) {
    const std::vector<Quad> quads = gather(chunk, tilesets, seconds, atlas);
    overhangs_ = std::ranges::any_of(quads, &Quad::overhangs);
    if (!coarse || overhangs_) {
        upload(quads);
        return;
    }
    // From so far off, no animation is worth meshing again for.
    frames_.clear();
    const AtlasTile whole{.slot = fillTexture(summary_.emplace(), summaryOf(quads)),
                          .pixels = glm::vec2(Chunk::side)};
    upload(std::array{Quad{{0, 0}, {}, &whole}});
}

std::vector<TileMesh::Quad> TileMesh::gather(const ArtChunk& chunk,
                                             std::span<const Tileset* const> tilesets,
                                             double seconds, TileAtlas& atlas) {
    std::vector<Quad> quads;
    const auto add = [&](glm::ivec2 cell, Tile tile) {
        const Tileset* tileset = tilesetOf(tile, tilesets);
        int shown = tile.index;
        if (tileset && tileset->isAnimated(shown)) {
            int& frame = frames_[{tileset, shown}];
            frame = tileset->frameAt(shown, seconds);
            shown = frame;
        }
        quads.push_back({cell, tile, &atlas.tile(tileset, shown)});
    };
    for (int y = Chunk::side - 1; y >= 0; --y) {
        for (int x = 0; x < Chunk::side; ++x) {
            for (const ArtChunk::Plane& plane : chunk.planes) {
                const Tile tile = plane[Chunk::indexOf({x, y})];
                if (!tile) {
                    break;
                }
                add({x, y}, tile);
            }
        }
    }
    return quads;
}

QImage TileMesh::summaryOf(std::span<const Quad> quads) {
    QImage summary(Chunk::side, Chunk::side, QImage::Format_ARGB32_Premultiplied);
    summary.fill(0);
    for (const Quad& quad : quads) {
        QRgb& pixel =
            reinterpret_cast<QRgb*>(summary.scanLine(Chunk::side - 1 - quad.cell.y))[quad.cell.x];
        const glm::vec4 over = quad.picture->average * quad.size().x * quad.size().y;
        const glm::vec4 under(qRed(pixel), qGreen(pixel), qBlue(pixel), qAlpha(pixel));
        const glm::ivec4 sum = glm::round(over * 255.0F + under * (1 - over.a));
        pixel = qRgba(sum.r, sum.g, sum.b, sum.a);
    }
    return summary;
}

void TileMesh::upload(std::span<const Quad> quads) {
    std::vector<Corner> vertices;
    vertices.reserve(quads.size() * corners.size());
    for (const Quad& quad : quads) {
        const Slot& slot = quad.picture->slot;
        const glm::vec2 size = quad.size();
        const glm::vec2 texels = glm::vec2(slot.size) / quad.picture->pixels *
                                 std::max(quad.picture->cell.x, quad.picture->cell.y);
        density_ = std::max({density_, texels.x, texels.y});
        for (const glm::ivec2& corner : corners) {
            vertices.push_back(
                {glm::vec2(quad.cell) + glm::vec2(corner) * size + quad.picture->offset,
                 shownAt(corner, quad.tile) * slot.size, glm::u16vec4(slot.corner, slot.size),
                 glm::u8vec4(slot.levels, slot.smooth ? 1 : 0, 0, 0)});
        }
        if (runs_.empty() || runs_.back().texture != slot.texture) {
            runs_.push_back({slot.texture, 0});
        }
        runs_.back().end = static_cast<GLint>(vertices.size());
        rowStarts_[static_cast<std::size_t>(Chunk::side - quad.cell.y)] = runs_.back().end;
    }
    for (std::size_t row = 1; row < rowStarts_.size(); ++row) {
        rowStarts_[row] = std::max(rowStarts_[row], rowStarts_[row - 1]);
    }
    vertices_.fill(vertices, GL_STATIC_DRAW);
}

bool TileMesh::isCurrentAt(double seconds) const {
    return std::ranges::all_of(frames_, [&](const auto& entry) {
        return entry.first.first->frameAt(entry.first.second, seconds) == entry.second;
    });
}

std::size_t TileMesh::bytes() const {
    return static_cast<std::size_t>(rowStarts_.back()) * sizeof(Corner);
}

void TileMesh::drawRows(int first, int count, FrameStats& stats) const {
    const auto rows = std::span(rowStarts_).subspan(static_cast<std::size_t>(first));
    GLint start = rows.front();
    const GLint end = rows[static_cast<std::size_t>(count)];
    vertices_.bind();
    for (auto run = std::ranges::upper_bound(runs_, start, {}, &Run::end); start < end; ++run) {
        const GLint stop = std::min(run->end, end);
        glBindTexture(GL_TEXTURE_2D, run->texture);
        glDrawArrays(GL_TRIANGLES, start, stop - start);
        ++stats.drawCalls;
        start = stop;
    }
}

} // namespace gantry
