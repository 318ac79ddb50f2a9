#pragma once

#include "editor/model/layer_cells.h"
#include "shared/core/problem.h"

namespace gantry {

struct FloodLimits {
    std::optional<CellRange> fence; ///< Closes in a flood that starts inside it.
    /// Enough for any room, and few enough to fill without a wait.
    std::size_t mostCells = 1'000'000;
};

/// The cells that are like `start` and joined to it by their sides. Open space that is not enclosed
/// has no end, so that is refused.
Result<std::vector<GridPoint>> floodFrom(const LayerCells& cells, GridPoint start,
                                         const FloodLimits& limits = {});

} // namespace gantry
