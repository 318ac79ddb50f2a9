#pragma once

#include "editor/merge/conflict.h"
#include "editor/model/layer_cells.h"

namespace gantry {

/// Cell by cell. The tiles of all three must count the tilesets of `layer`. Cells that both sides
/// painted differently keep ours, and those that lie near each other make one conflict.
LayerCells mergeCells(const Layer& layer, const Versions<LayerCells>& cells, Conflicts& conflicts);

} // namespace gantry
