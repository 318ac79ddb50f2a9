#pragma once

#include "shared/render/terrain/cell_brush.h"

namespace gantry {

/// Heavy plates crossed by glowing coolant pipes, with warning stripes along its floors.
void drawPipedSolid(const CellBrush& brush);
void drawStripedSlope(const CellBrush& brush, glm::ivec2 uphill);
/// Glowing liquid in the lower half of the cell.
void drawMoltenPool(const CellBrush& brush);

} // namespace gantry
