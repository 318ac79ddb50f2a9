#pragma once

#include "shared/render/geometry.h"
#include "shared/render/terrain/chunk_cells.h"
#include "shared/render/terrain/palette.h"

namespace gantry {

/// A chunk as a map: flat fronts only, with cells that look alike merged into rectangles.
Geometry coarseGeometry(const ChunkCells& cells, const Palette& palette);

} // namespace gantry
