#pragma once

#include "shared/render/terrain/cell_brush.h"

namespace gantry {

// The cells that stand free of any mass.

/// A thin grating at the top of the cell.
void drawGrating(const CellBrush& brush);
/// Set behind the plane of play, so that a climber is in front of it.
void drawSteelLadder(const CellBrush& brush);
/// Glowing spikes in the lower half of the cell.
void drawSpikes(const CellBrush& brush);

} // namespace gantry
