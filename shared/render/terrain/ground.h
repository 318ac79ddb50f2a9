#pragma once

#include "shared/render/terrain/cell_brush.h"

namespace gantry {

// The cells that make up a mass. They are framed where they are open, and their tops share one
// trim, which runs unbroken from floors onto slopes.

void drawSolid(const CellBrush& brush);
/// `uphill` is step::left or step::right.
void drawSlope(const CellBrush& brush, glm::ivec2 uphill);

} // namespace gantry
