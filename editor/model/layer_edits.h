#pragma once

#include "editor/model/transaction.h"

#include <functional>

// Edits of a level's list of layers, which runs from the back to the front.

namespace gantry {

/// Its place in the list, or the list's length if there is no such layer.
std::size_t placeOfLayer(const Document& document, const LayerId& id);

/// Does nothing if there is no such layer.
void changeLayer(Transaction& edit, const LayerId& id, const std::function<void(Layer&)>& change);

void renameLayer(Transaction& edit, const LayerId& id, const std::string& name);
void setLayerDepth(Transaction& edit, const LayerId& id, double depth);
/// With its cells.
void removeLayer(Transaction& edit, const LayerId& id);

/// Fails for a prefab, whose instances would not show them.
Result<void> checkHasLayers(const Document& document);

/// In front of all the others.
LayerId addTerrainLayer(Transaction& edit);
/// Just in front of the active layer, at its depth.
LayerId addArtLayer(Transaction& edit);
/// An art layer at the back of the terrain, so that everything in play passes in front of it.
LayerId addBackgroundLayer(Transaction& edit);

/// The copy, with its cells, goes just in front.
LayerId duplicateLayer(Transaction& edit, const LayerId& id);

/// `place` is where it ends up.
void moveLayer(Transaction& edit, const LayerId& id, std::size_t place);

} // namespace gantry
