#pragma once

#include "shared/core/art_grid.h"
#include "shared/format/shape.h"

// The cells of an art layer. A row is a word for each cell: `.` for none, or a stack such as
// `12+2:7xd`, which is tile 12 of the first tileset under tile 7 of the second, flipped.

namespace gantry {

/// Reads a layer's `tileBlocks` into the empty `cells`, and returns the blocks' unknown keys.
/// `planes` counts the chunk planes of the whole file, which is refused past `maxArtPlanes`.
ValueList readTileBlocks(JsonNode& blocks, ArtGrid& cells, std::size_t& planes, Shape& shape);

/// One block for each chunk, so that painting a cell changes one line. Nothing without cells.
void writeTileBlocks(const ArtGrid& cells, JsonWriter& writer);

} // namespace gantry
