#include "editor/model/flood_fill.h"

#include <fmt/format.h>

namespace gantry {

Result<std::vector<GridPoint>> floodFrom(const LayerCells& cells, GridPoint start,
                                         const FloodLimits& limits) {
    const CellContent like = cells.at(start);
    const bool isFenced = limits.fence && limits.fence->contains(start);
    const std::optional<CellRange> bounds = isFenced ? limits.fence : cells.extent();
    std::vector<GridPoint> reached{start};
    Terrain seen;
    seen.set(start, Cell::Solid);
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const auto [x, y] = reached[next];
        if (!bounds || !bounds->contains({x, y})) {
            return fail({.message = "That space is open, so there is nothing to fill.",
                         .remedy = "Close it in on this layer, or select a region around it."});
        }
        if (reached.size() > limits.mostCells) {
            return fail(
                {.message = fmt::format("That is more than the {} cells that one fill may paint.",
                                        limits.mostCells),
                 .remedy = "Select a smaller region around it."});
        }
        for (const GridPoint beside : {GridPoint{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}}) {
            if (seen.at(beside) == Cell::Empty && (!isFenced || bounds->contains(beside)) &&
                cells.at(beside) == like) {
                seen.set(beside, Cell::Solid);
                reached.push_back(beside);
            }
        }
    }
    return reached;
}

} // namespace gantry
