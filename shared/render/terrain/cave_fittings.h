#pragma once

#include "shared/render/terrain/cell_brush.h"

namespace gantry {

/// Ore in a solid cell's front, and crystals, stones and stalactites on its open sides. Those stand
/// well behind the plane of play, so that they are not taken for obstacles.
void drawGrowths(const CellBrush& brush);
/// A thin shelf of stone at the top of the cell.
void drawLedge(const CellBrush& brush);
/// Set behind the plane of play, so that a climber is in front of it.
void drawRopeLadder(const CellBrush& brush);
/// Glowing red crystals in the lower half of the cell.
void drawShards(const CellBrush& brush);

} // namespace gantry
