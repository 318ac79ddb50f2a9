#pragma once

#include "shared/core/terrain.h"
#include "shared/format/shape.h"

namespace gantry {

/// Paints a layer's `blocks` into `terrain`. Returns their unknown keys, as `readRows` does.
ValueList readBlocks(JsonNode& blocks, Terrain& terrain, Shape& shape);

/// One block for each chunk, at its full width, so that painting a cell changes one line.
void writeBlocks(const Terrain& terrain, JsonWriter& writer);

} // namespace gantry
