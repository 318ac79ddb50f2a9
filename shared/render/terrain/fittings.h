#pragma once

#include "shared/render/terrain/cell_brush.h"

namespace gantry {

// The cells that stand free of any mass.

/// A thin grating at the top of the cell.
void drawOneWay(const CellBrush& brush);
/// Set behind the plane of play, so that a climber is in front of it.
void drawLadder(const CellBrush& brush);
/// Glowing spikes in the lower half of the cell.
void drawHazard(const CellBrush& brush);

} // namespace gantry
