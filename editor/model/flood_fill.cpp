#include "editor/model/flood_fill.h"

#include <fmt/format.h>

namespace gantry {
namespace {

/// Enough for any room, and few enough to fill without a wait.
constexpr std::size_t mostCells = 1'000'000;

} // namespace

Result<void> floodFill(Transaction& edit, const LayerId& layer, GridPoint start, Cell cell) {
    // A copy, in which the cells that have been reached are marked by being painted.
    Terrain terrain = edit.document().cellsOf(layer);
    const Cell old = terrain.at(start);
    if (old == cell) {
        return {};
    }
    const Box bounds = terrain.bounds().value_or(Box{});
    std::vector<GridPoint> reached{start};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const auto [x, y] = reached[next];
        if (!bounds.overlaps(cellBox({x, y}))) {
            return fail({.message = "That space is open, so there is nothing to fill.",
                         .remedy = "Close it in on this layer, or use the rectangle."});
        }
        if (reached.size() > mostCells) {
            return fail({.message = fmt::format(
                             "That is more than the {} cells that one fill may paint.", mostCells),
                         .remedy = "Use the rectangle."});
        }
        terrain.set({x, y}, cell);
        for (const GridPoint beside : {GridPoint{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}}) {
            if (terrain.at(beside) == old) {
                terrain.set(beside, cell);
                reached.push_back(beside);
            }
        }
    }
    for (const GridPoint place : reached) {
        edit.setCell(layer, place, cell);
    }
    return {};
}

} // namespace gantry
