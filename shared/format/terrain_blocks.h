#pragma once

#include "shared/core/terrain.h"
#include "shared/format/shape.h"

namespace gantry {

/// Reads a layer's `blocks` into the empty `terrain`, and returns their unknown keys. `chunks`
/// counts those of the whole file, which is refused past `maxTerrainChunks`.
ValueList readBlocks(JsonNode& blocks, Terrain& terrain, std::size_t& chunks, Shape& shape);

/// One block for each chunk, at its full width, so that painting a cell changes one line.
void writeBlocks(const Terrain& terrain, JsonWriter& writer);

} // namespace gantry
