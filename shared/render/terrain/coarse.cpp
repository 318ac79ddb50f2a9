#include "shared/render/terrain/coarse.h"

#include "shared/render/terrain/cell_brush.h"

#include <algorithm>
#include <array>
#include <span>

namespace gantry {
namespace {

/// Cells merge when all of this is equal.
struct Look {
    Cell cell = Cell::Empty;
    bool floor = false;
    int burial = 0; ///< In whole cells.

    bool operator==(const Look&) const = default;
};

using Looks = std::array<std::array<Look, Chunk::side>, Chunk::side>;

Looks looksOf(const ChunkCells& cells) {
    Looks looks;
    for (int y = 0; y < Chunk::side; ++y) {
        for (int x = 0; x < Chunk::side; ++x) {
            const Cell cell = cells.at({x, y});
            looks[y][x].cell = cell;
            if (cell == Cell::Solid) {
                const float burial =
                    std::min({cells.burial({x, y}), cells.burial({x + 1, y}),
                              cells.burial({x, y + 1}), cells.burial({x + 1, y + 1})});
                looks[y][x].floor = !fillsSide(cells.at({x, y + 1}), step::down);
                looks[y][x].burial = static_cast<int>(burial * ChunkCells::border);
            }
        }
    }
    return looks;
}

/// Grows the largest block of equal looks rightwards and then upwards from `first`, and empties it.
/// Only shapes that join up in a direction grow in it.
glm::ivec2 takeBlock(Looks& looks, glm::ivec2 first) {
    const Look look = looks[first.y][first.x];
    const bool wide =
        look.cell == Cell::Solid || look.cell == Cell::OneWay || look.cell == Cell::Hazard;
    const bool tall = look.cell == Cell::Solid || look.cell == Cell::Ladder;
    glm::ivec2 size(1, 1);
    const auto row = [&](int y) { return std::span(looks[y]).subspan(first.x, size.x); };
    while (wide && first.x + size.x < Chunk::side && looks[first.y][first.x + size.x] == look) {
        ++size.x;
    }
    while (tall && first.y + size.y < Chunk::side &&
           std::ranges::count(row(first.y + size.y), look) == size.x) {
        ++size.y;
    }
    for (int y = first.y; y < first.y + size.y; ++y) {
        std::ranges::fill(row(y), Look{});
    }
    return size;
}

void addBlock(Geometry& geometry, const Palette& palette, const Look& look, const Area& area) {
    const auto corner = [](float x, float y, const Paint& paint) {
        return Vertex({x, y, cellFront}, paint);
    };
    const auto rectangle = [&](glm::vec2 low, glm::vec2 high, const Paint& paint) {
        geometry.addPolygon({corner(low.x, low.y, paint), corner(high.x, low.y, paint),
                             corner(high.x, high.y, paint), corner(low.x, high.y, paint)});
    };
    const glm::vec2 low = area.min;
    const glm::vec2 high = area.max;
    const float lip = high.y - 0.35F;
    switch (look.cell) {
    case Cell::Solid: {
        // Kept lighter than up close, or a mass would be lost against the sky.
        const float burial = (static_cast<float>(look.burial) + 0.3F) / ChunkCells::border * 0.42F;
        rectangle(low, {high.x, look.floor ? lip : high.y}, palette.buried(palette.panel, burial));
        if (look.floor) {
            rectangle({low.x, lip}, high, palette.edge);
        }
        break;
    }
    case Cell::SlopeRight:
    case Cell::SlopeLeft:
        geometry.addPolygon(
            {corner(low.x, low.y, palette.trim), corner(high.x, low.y, palette.trim),
             corner(look.cell == Cell::SlopeRight ? high.x : low.x, high.y, palette.trim)});
        break;
    case Cell::OneWay:
        rectangle({low.x, lip}, high, palette.edge);
        break;
    case Cell::Ladder:
        rectangle({low.x + 0.25F, low.y}, {high.x - 0.25F, high.y}, palette.rail);
        break;
    case Cell::Hazard:
        rectangle(low, {high.x, low.y + 0.5F}, palette.ember);
        break;
    case Cell::Empty:
        break;
    }
}

} // namespace

Geometry coarseGeometry(const ChunkCells& cells, const Palette& palette) {
    Geometry geometry;
    Looks looks = looksOf(cells);
    for (int y = 0; y < Chunk::side; ++y) {
        for (int x = 0; x < Chunk::side; ++x) {
            if (const Look look = looks[y][x]; look.cell != Cell::Empty) {
                const glm::ivec2 first(x, y);
                addBlock(geometry, palette, look, {first, first + takeBlock(looks, first)});
            }
        }
    }
    return geometry;
}

} // namespace gantry
