#pragma once

#include "shared/render/terrain/cell_brush.h"

namespace gantry {

// The cells that make up a mass of rock. Its front is one sheet of uneven facets, its walls and
// ceilings bulge a little, and its floors are exactly level under a crust of dust.

void drawRock(const CellBrush& brush);
void drawRockSlope(const CellBrush& brush, glm::ivec2 uphill);

} // namespace gantry
