#pragma once

#include "editor/model/layer_cells.h"

#include <span>

// Cells as a conflict keeps them: a list of runs along rows, each `[x, y, length, content]`. The
// content is a terrain letter, or a list of tiles, each `[tileset, index, flips]`. A tile names its
// tileset, since the layer's own count of them may change.

namespace gantry {

/// What `cells` has at `places`, which are in the order of their rows.
Value runsOf(const LayerCells& cells, const Layer& layer, std::span<const GridPoint> places);

/// Adds to the layer's tilesets as needed. Passes over what that layer cannot hold.
void paintRuns(Document& document, const LayerId& id, const Value& runs);

struct CellRun {
    CellRange cells;
    Value content;
};

/// Leaves out whatever is not a run.
std::vector<CellRun> readRuns(const Value& runs);

/// The number that tiles give `reference`, which is added if need be. Zero if there is no room.
int numberOfTileset(std::vector<std::string>& tilesets, const std::string& reference);

} // namespace gantry
