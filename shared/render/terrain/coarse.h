#pragma once

#include "shared/render/geometry.h"
#include "shared/render/terrain/chunk_cells.h"

namespace gantry {

/// A chunk as a map: flat fronts only, with cells that look alike merged into rectangles.
Geometry coarseGeometry(const ChunkCells& cells);

} // namespace gantry
