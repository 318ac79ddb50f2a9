#pragma once

#include "editor/model/transaction.h"

// Edits of the level itself: its name, its layers and their cells.

namespace gantry {

/// An empty level with one terrain layer.
Document newLevel();

void renameLevel(Transaction& edit, std::string name);

LayerId addTerrainLayer(Transaction& edit);
void removeLayer(Transaction& edit, const LayerId& id);
void renameLayer(Transaction& edit, const LayerId& id, std::string name);
void setLayerDepth(Transaction& edit, const LayerId& id, double depth);

/// Leaves no gaps, however far apart the ends are.
void paintLine(Transaction& edit, const LayerId& layer, GridPoint from, GridPoint to, Cell cell);
/// From one corner to the opposite one, both included.
void paintRectangle(Transaction& edit, const LayerId& layer, GridPoint from, GridPoint to,
                    Cell cell);

} // namespace gantry
