#pragma once

#include "editor/merge/sequence_merge.h"
#include "editor/model/layer_cells.h"

// Tiles count their layer's tilesets, and each side of a merge may have changed that list.

namespace gantry {

/// Gives one list for all three versions of a layer, and makes the tiles of each count that.
/// Nothing if it would be too long.
std::optional<Sequence> shareTilesets(Versions<Sequence> lists, Versions<LayerCells>& cells);

/// Takes out of `shared` what a side took out of its list, unless a tile of `grid` needs it.
void dropRemovedTilesets(const Versions<Sequence>& lists, Sequence& shared, ArtGrid& grid);

} // namespace gantry
