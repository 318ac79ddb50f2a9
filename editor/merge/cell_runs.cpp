#include "editor/merge/cell_runs.h"

#include "shared/document/art_limits.h"

#include <algorithm>

namespace gantry {
namespace {

/// So that a few bytes cannot ask for much work.
constexpr int longestRun = 64;

Value tileValue(Tile tile, const std::vector<std::string>& tilesets) {
    const std::size_t number = tile.tileset;
    return ValueList{number <= tilesets.size() ? tilesets[number - 1] : "",
                     static_cast<int>(tile.index),
                     std::string(tile.flipX ? "x" : "") + (tile.flipY ? "y" : "") +
                         (tile.flipDiagonal ? "d" : "")};
}

Value contentValue(const CellContent& content, const Layer& layer) {
    if (!layer.isArt()) {
        return std::string(1, cellLetter(content.terrain));
    }
    ValueList tiles;
    for (const Tile tile : content.tiles) {
        tiles.push_back(tileValue(tile, layer.art.tilesets));
    }
    return tiles;
}

std::optional<int> wholeWithin(const Value& value, int min, int max) {
    const auto* whole = value.as<std::int64_t>();
    return whole && *whole >= min && *whole <= max ? std::optional(static_cast<int>(*whole))
                                                   : std::nullopt;
}

/// No tile if `value` is not one.
Tile tileFrom(const Value& value, std::vector<std::string>& tilesets) {
    const auto* parts = value.as<ValueList>();
    if (!parts || parts->size() != 3) {
        return {};
    }
    const auto* reference = (*parts)[0].as<std::string>();
    const auto index = wholeWithin((*parts)[1], 0, Tile::maxIndex);
    const auto* flips = (*parts)[2].as<std::string>();
    if (!reference || !index || !flips) {
        return {};
    }
    const auto has = [&](char flip) { return flips->find(flip) != std::string::npos; };
    return {.tileset = static_cast<std::uint8_t>(numberOfTileset(tilesets, *reference)),
            .index = static_cast<std::uint32_t>(*index) & Tile::maxIndex,
            .flipDiagonal = has('d'),
            .flipX = has('x'),
            .flipY = has('y')};
}

void paintCell(Document& document, Layer& layer, GridPoint place, const Value& content) {
    const auto* letter = content.as<std::string>();
    const auto* tiles = content.as<ValueList>();
    if (letter && layer.isTerrain() && isInWorld(place)) {
        document.terrain[layer.id].set(place, cellFromLetter((*letter)[0]).value_or(Cell::Empty));
    } else if (tiles && layer.isArt() && isInArtReach(place.x, place.y)) {
        TileStack stack;
        for (const Value& value : *tiles) {
            if (const Tile tile = tileFrom(value, layer.art.tilesets)) {
                stack.push_back(tile);
            }
        }
        document.art[layer.id].set(place, stack);
    }
}

} // namespace

Value runsOf(const LayerCells& cells, const Layer& layer, std::span<const GridPoint> places) {
    ValueList runs;
    while (!places.empty()) {
        const GridPoint start = places.front();
        const CellContent content = cells.at(start);
        int length = 0;
        while (!places.empty() && length < longestRun &&
               places.front() == start + GridPoint{length, 0} &&
               cells.at(places.front()) == content) {
            places = places.subspan(1);
            ++length;
        }
        runs.emplace_back(ValueList{start.x, start.y, length, contentValue(content, layer)});
    }
    return runs;
}

std::vector<CellRun> readRuns(const Value& runs) {
    std::vector<CellRun> read;
    for (const Value& run : runs.as<ValueList>() ? *runs.as<ValueList>() : ValueList()) {
        const auto* parts = run.as<ValueList>();
        if (!parts || parts->size() != 4) {
            continue;
        }
        const auto x = wholeWithin((*parts)[0], -artReach, artReach);
        const auto y = wholeWithin((*parts)[1], -artReach, artReach);
        const auto length = wholeWithin((*parts)[2], 1, longestRun);
        if (x && y && length) {
            read.push_back({CellRange::at({*x, *y}, {*length, 1}), parts->back()});
        }
    }
    return read;
}

void paintRuns(Document& document, const LayerId& id, const Value& runs) {
    const auto layer = std::ranges::find(document.layers, id, &Layer::id);
    if (layer == document.layers.end()) {
        return;
    }
    for (const CellRun& run : readRuns(runs)) {
        for (GridPoint place = run.cells.low; place.x <= run.cells.high.x; ++place.x) {
            paintCell(document, *layer, place, run.content);
        }
    }
}

int numberOfTileset(std::vector<std::string>& tilesets, const std::string& reference) {
    const auto place = std::ranges::find(tilesets, reference) - tilesets.begin();
    if (place == Tile::maxTilesets) {
        return 0;
    }
    if (place == std::ssize(tilesets)) {
        tilesets.push_back(reference);
    }
    return static_cast<int>(place) + 1;
}

} // namespace gantry
