#pragma once

#include "shared/render/terrain/cell_brush.h"

namespace gantry {

/// The front of a solid cell: its share of a panel up to two cells each way, with seams and perhaps
/// a vent, a hatch or a lamp. The pattern follows from the cell's place in the world.
void drawPanel(const CellBrush& brush);

} // namespace gantry
