#pragma once

#include "editor/ui/state/editor.h"

// What the Layers panel and the Level menu do to layers. Each is one undo step.

namespace gantry {

/// Makes the new layer the active one, and for art brings out the tiles and the brush.
void addLayer(Editor& editor, const char* label, const std::function<LayerId(Transaction&)>& add);

/// Its neighbour becomes the active one.
void deleteActiveLayer(Editor& editor);

void toggleLayerVisible(Editor& editor, const LayerId& id);
void toggleLayerLocked(Editor& editor, const LayerId& id);

/// `place` counts from the back. Says so if their depths keep two layers drawn as they were.
void reorderLayer(Editor& editor, const LayerId& id, std::size_t place);
/// By one place in the list.
void moveActiveLayer(Editor& editor, bool forwards);
/// Makes the nearest layer in that direction the active one, going round at the ends.
void activateNextLayer(Editor& editor, bool forwards);

} // namespace gantry
