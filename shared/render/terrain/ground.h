#pragma once

#include "shared/render/terrain/cell_brush.h"

namespace gantry {

// The cells that make up a mass. They are framed where they are open, and their tops share one
// trim, which runs unbroken from floors onto slopes.

/// Everything of a solid cell but its front.
void drawFrames(const CellBrush& brush);
void drawPanelledSolid(const CellBrush& brush);
/// `uphill` is step::left or step::right.
void drawFramedSlope(const CellBrush& brush, glm::ivec2 uphill);

} // namespace gantry
