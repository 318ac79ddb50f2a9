#include "editor/model/layer_cells.h"

#include "shared/core/units.h"
#include "shared/document/art_limits.h"

#include <algorithm>
#include <set>

namespace gantry {
namespace {

GridPoint lowest(GridPoint left, GridPoint right) {
    return {std::min(left.x, right.x), std::min(left.y, right.y)};
}

GridPoint highest(GridPoint left, GridPoint right) {
    return {std::max(left.x, right.x), std::max(left.y, right.y)};
}

std::set<GridPoint> chunkPlaces(const LayerCells& cells) {
    std::set<GridPoint> places;
    for (const auto& [place, chunk] : cells.terrain.chunks()) {
        places.insert(place);
    }
    for (const auto& [place, chunk] : cells.art.chunks()) {
        places.insert(place);
    }
    return places;
}

CellRange cellsOfChunk(GridPoint place) {
    return CellRange::at({place.x * Chunk::side, place.y * Chunk::side},
                         {Chunk::side, Chunk::side});
}

template <class Grid>
bool holdTheSame(const Grid& one, const Grid& other) {
    return std::ranges::equal(
        one.chunks(), other.chunks(), [](const auto& left, const auto& right) {
            return left == right || (left.first == right.first && *left.second == *right.second);
        });
}

} // namespace

CellRange CellRange::between(GridPoint from, GridPoint to) {
    return {lowest(from, to), highest(from, to)};
}

CellRange CellRange::united(const CellRange& other) const {
    return {lowest(low, other.low), highest(high, other.high)};
}

GridPoint CellRange::nearest(GridPoint cell) const {
    return lowest(highest(cell, low), high);
}

CellRange reachOf(const Layer& layer) {
    const int reach = layer.isArt() ? artReach : worldReach;
    return {{-reach, -reach}, {reach - 1, reach - 1}};
}

void LayerCells::set(GridPoint cell, const CellContent& content) {
    terrain.set(cell, content.terrain);
    art.set(cell, content.tiles);
}

std::optional<CellRange> LayerCells::extent() const {
    std::optional<CellRange> all;
    for (const GridPoint place : chunkPlaces(*this)) {
        const CellRange chunk = cellsOfChunk(place);
        all = all.value_or(chunk).united(chunk);
    }
    return all;
}

void LayerCells::each(const Visitor& visit) const {
    if (const auto all = extent()) {
        each(*all, visit);
    }
}

void LayerCells::each(const CellRange& range, const Visitor& visit) const {
    for (const GridPoint place : chunkPlaces(*this)) {
        const CellRange chunk = cellsOfChunk(place);
        const GridPoint low = highest(range.low, chunk.low);
        const GridPoint high = lowest(range.high, chunk.high);
        for (int y = low.y; y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x) {
                if (const CellContent content = at({x, y}); !content.empty()) {
                    visit({x, y}, content);
                }
            }
        }
    }
}

bool LayerCells::operator==(const LayerCells& other) const {
    return holdTheSame(terrain, other.terrain) && holdTheSame(art, other.art);
}

} // namespace gantry
