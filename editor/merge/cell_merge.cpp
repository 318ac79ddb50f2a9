#include "editor/merge/cell_merge.h"

#include "editor/merge/cell_runs.h"

#include <algorithm>
#include <set>

namespace gantry {
namespace {

using Places = std::vector<GridPoint>;

template <class Pointer>
bool isSameChunk(const Pointer& left, const Pointer& right) {
    return left == right || (left && right && *left == *right);
}

template <class Grid>
void mergeChunk(const Versions<Grid>& grids, GridPoint chunk, Grid& merged, Places& clashes) {
    for (int index = 0; index < Chunk::side * Chunk::side; ++index) {
        const GridPoint place{chunk.x * Chunk::side + index % Chunk::side,
                              chunk.y * Chunk::side + index / Chunk::side};
        const auto cells = grids.map([&](const Grid& grid) { return grid.at(place); });
        if (const auto* agreed = cells.agreed(); !agreed) {
            clashes.push_back(place);
        } else if (agreed == &cells.theirs) {
            merged.set(place, cells.theirs);
        }
    }
}

template <class Grid>
Grid mergeGrids(const Versions<Grid>& grids, Places& clashes) {
    std::set<GridPoint> places;
    for (const Grid* grid : {&grids.base, &grids.theirs}) {
        for (const auto& [place, chunk] : grid->chunks()) {
            places.insert(place);
        }
    }
    Grid merged = grids.ours;
    for (const GridPoint place : places) {
        const auto [base, ours, theirs] =
            grids.map([&](const Grid& grid) { return grid.chunk(place); });
        if (isSameChunk(ours, base)) {
            merged.setChunk(place, theirs);
        } else if (!isSameChunk(theirs, base)) {
            mergeChunk(grids, place, merged, clashes);
        }
    }
    return merged;
}

/// Cells belong together if their squares of four by four touch. Each patch is in order of rows.
std::vector<Places> patchesOf(const Places& cells) {
    std::map<GridPoint, Places> squares;
    for (const GridPoint cell : cells) {
        squares[{cell.x >> 2, cell.y >> 2}].push_back(cell);
    }
    std::vector<Places> patches;
    while (!squares.empty()) {
        Places& patch = patches.emplace_back();
        for (Places waiting{squares.begin()->first}; !waiting.empty();) {
            const auto square = squares.extract(waiting.back());
            waiting.pop_back();
            if (square.empty()) {
                continue;
            }
            std::ranges::copy(square.mapped(), std::back_inserter(patch));
            for (int around = 0; around < 3 * 3; ++around) {
                waiting.push_back(square.key() + GridPoint{around % 3 - 1, around / 3 - 1});
            }
        }
        std::ranges::sort(patch, {}, [](GridPoint cell) { return std::pair(cell.y, cell.x); });
    }
    return patches;
}

} // namespace

LayerCells mergeCells(const Layer& layer, const Versions<LayerCells>& cells, Conflicts& conflicts) {
    Places clashes;
    LayerCells merged{
        mergeGrids(cells.map([](const LayerCells& one) { return one.terrain; }), clashes),
        mergeGrids(cells.map([](const LayerCells& one) { return one.art; }), clashes)};
    for (const Places& patch : patchesOf(clashes)) {
        const auto runs =
            cells.map([&](const LayerCells& one) { return Slot(runsOf(one, layer, patch)); });
        conflicts.push_back({ConflictKind::Painted, {{{inCells, layer.id}, runs}}});
    }
    return merged;
}

} // namespace gantry
