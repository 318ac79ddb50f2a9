#pragma once

#include "editor/model/transaction.h"
#include "shared/schema/field.h"

// Edits of the level itself: its settings, its layers and their cells.

namespace gantry {

/// An empty level with one terrain layer.
Document newLevel();

void renameLevel(Transaction& edit, std::string name);

/// `field` is one of environmentFields(). Files leave defaults out, so setting one removes the key.
void setLevelSetting(Transaction& edit, const Field& field, Value value);
/// What is in effect: the default where the file has nothing usable.
Value levelSetting(const Document& document, const Field& field);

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
