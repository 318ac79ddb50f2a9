#include "editor/model/stamp.h"

#include "shared/document/art_limits.h"
#include "shared/format/document_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace gantry {
namespace {

/// The setting that marks a level's text as a stamp, and keeps the empty cells at its edges.
constexpr const char* sizeKey = "stampSize";

/// A tile's flips come in the order diagonal, x, y, so a new diagonal trades the other two.
Tile turned(Tile tile, Turn turn) {
    const bool acrossBefore = tile.flipX;
    const bool upBefore = tile.flipY;
    const bool isQuarter = turn == Turn::Clockwise || turn == Turn::Anticlockwise;
    const bool flipsAcross = turn == Turn::FlipAcross || turn == Turn::Clockwise;
    tile.flipDiagonal = static_cast<bool>(tile.flipDiagonal) != isQuarter;
    tile.flipX = (isQuarter ? upBefore : acrossBefore) != flipsAcross;
    tile.flipY = (isQuarter ? acrossBefore : upBefore) == flipsAcross;
    return tile;
}

Cell turned(Cell cell, Turn turn) {
    if (turn == Turn::FlipUp || (cell != Cell::SlopeLeft && cell != Cell::SlopeRight)) {
        return cell;
    }
    return cell == Cell::SlopeLeft ? Cell::SlopeRight : Cell::SlopeLeft;
}

GridPoint turned(GridPoint cell, GridPoint size, Turn turn) {
    const GridPoint opposite = size - cell - GridPoint{1, 1};
    switch (turn) {
    case Turn::FlipAcross:
        return {opposite.x, cell.y};
    case Turn::FlipUp:
        return {cell.x, opposite.y};
    case Turn::Clockwise:
        return {cell.y, opposite.x};
    case Turn::Anticlockwise:
        break;
    }
    return {opposite.y, cell.x};
}

Tile withIndex(Tile tile, int index) {
    tile.index = static_cast<std::uint32_t>(index) & std::uint32_t{Tile::maxIndex};
    return tile;
}

std::optional<int> sideOf(const Value& value) {
    const auto* cells = value.as<std::int64_t>();
    return cells && *cells > 0 && *cells <= artReach ? std::optional(static_cast<int>(*cells))
                                                     : std::nullopt;
}

} // namespace

std::vector<CellContent> Stamp::contents() const {
    std::map<GridPoint, CellContent> byRow;
    cells.each([&](GridPoint cell, const CellContent& content) {
        byRow.emplace(GridPoint{-cell.y, cell.x}, content);
    });
    std::vector<CellContent> all;
    all.reserve(byRow.size());
    for (auto& [place, content] : byRow) {
        all.push_back(std::move(content));
    }
    return all;
}

std::string Stamp::tilesetOf(Tile tile) const {
    return tile && tile.tileset <= tilesets.size() ? tilesets[tile.tileset - 1U] : std::string();
}

Stamp terrainStamp(Cell cell) {
    Stamp stamp;
    stamp.cells.terrain.set({0, 0}, cell);
    return stamp;
}

Stamp tileStamp(const std::string& tileset, std::span<const int> indices, int columns) {
    const int count = static_cast<int>(indices.size());
    Stamp stamp{.size = {columns, std::max((count + columns - 1) / columns, 1)},
                .tilesets = {tileset}};
    for (int place = 0; place < count; ++place) {
        if (const int index = indices[static_cast<std::size_t>(place)]; index >= 0) {
            stamp.cells.art.set({place % columns, stamp.size.y - 1 - place / columns},
                                TileStack{withIndex({.tileset = 1}, index)});
        }
    }
    return stamp;
}

Stamp stampOf(const Document& document, const Layer& layer, const CellRange& range) {
    Stamp cut{.tilesets = layer.art.tilesets};
    LayerCells::of(document, layer.id).each(range, [&](GridPoint cell, const CellContent& content) {
        cut.cells.set(cell - range.low, content);
    });
    Stamp stamp{.size = range.size()};
    stamp.cells = countedIn(stamp.tilesets, cut).value_or(LayerCells{});
    return stamp;
}

std::vector<int> indicesIn(const Stamp& stamp, const std::string& tileset) {
    std::vector<int> indices;
    for (const CellContent& content : stamp.contents()) {
        for (const Tile tile : content.tiles) {
            if (stamp.tilesetOf(tile) == tileset) {
                indices.push_back(static_cast<int>(tile.index));
            }
        }
    }
    return indices;
}

Result<LayerCells> countedIn(std::vector<std::string>& tilesets, const Stamp& stamp) {
    LayerCells result{.terrain = stamp.cells.terrain};
    LayerCells{.art = stamp.cells.art}.each([&](GridPoint cell, const CellContent& content) {
        TileStack stack = content.tiles;
        for (Tile& tile : stack) {
            const std::string reference = stamp.tilesetOf(tile);
            const auto place = std::ranges::find(tilesets, reference) - tilesets.begin();
            if (place == std::ssize(tilesets)) {
                tilesets.push_back(reference);
            }
            tile.tileset = static_cast<std::uint8_t>(place % Tile::maxTilesets + 1);
        }
        result.art.set(cell, stack);
    });
    if (std::ssize(tilesets) > Tile::maxTilesets) {
        return fail(
            {.message = fmt::format("A layer can use no more than {} tilesets.", Tile::maxTilesets),
             .remedy = "Paint this on another art layer."});
    }
    return result;
}

Stamp turned(const Stamp& stamp, Turn turn) {
    const bool isFlip = turn == Turn::FlipAcross || turn == Turn::FlipUp;
    Stamp result{.size = isFlip ? stamp.size : GridPoint{stamp.size.y, stamp.size.x},
                 .tilesets = stamp.tilesets};
    stamp.cells.each([&](GridPoint cell, const CellContent& content) {
        CellContent after{.terrain = turned(content.terrain, turn)};
        for (const Tile tile : content.tiles) {
            after.tiles.push_back(turned(tile, turn));
        }
        result.cells.set(turned(cell, stamp.size, turn), after);
    });
    return result;
}

Stamp withItsGroup(const Stamp& stamp, const Tileset& tileset) {
    const TileStack stack = stamp.cells.art.at({0, 0});
    const TileGroup* group = stamp.isSingle() && stack.size() == 1
                                 ? tileset.groupOf(static_cast<int>(stack[0].index))
                                 : nullptr;
    if (!group) {
        return stamp;
    }
    Stamp row{.size = {0, 1}, .tilesets = stamp.tilesets};
    for (const int index : group->tiles) {
        row.cells.art.set({row.size.x++, 0}, TileStack{withIndex(stack[0], index)});
    }
    return row;
}

std::string writeStamp(const Stamp& stamp) {
    const Layer layer{.id = "stamp",
                      .kind = std::string(stamp.isArt() ? artKind : terrainKind),
                      .art = {.tilesets = stamp.tilesets}};
    return writeDocument({.settings = {{sizeKey, ValueList{stamp.size.x, stamp.size.y}}},
                          .layers = {layer},
                          .terrain = {{layer.id, stamp.cells.terrain}},
                          .art = {{layer.id, stamp.cells.art}}});
}

std::optional<Stamp> readStamp(std::string text) {
    const auto read =
        readDocument(SourceText("the clipboard", std::move(text)), DocumentKind::Level);
    const Value* given = read ? read->document.settings.find(sizeKey) : nullptr;
    const ValueList* size = given ? given->as<ValueList>() : nullptr;
    if (!size || size->size() != 2 || read->document.layers.size() != 1) {
        return std::nullopt;
    }
    const auto width = sideOf(size->front());
    const auto height = sideOf(size->back());
    if (!width || !height) {
        return std::nullopt;
    }
    return stampOf(read->document, read->document.layers[0],
                   CellRange::at({0, 0}, {*width, *height}));
}

} // namespace gantry
