#pragma once

#include "editor/ui/state/editor.h"

// What a press of each mouse button begins in the scene view.

class QWidget;

namespace gantry {

/// A pan, an orbit, or the click that opens the menu. Null if the press is the tool's.
std::unique_ptr<Gesture> beginNavigating(Editor& editor, QWidget& scene, const Pointer& pointer,
                                         Qt::MouseButton button, bool spaceHeld);

/// Null if the tool in hand has done its work already, or has none to do.
std::unique_ptr<Gesture> beginToolPress(Editor& editor, const Pointer& pointer,
                                        Qt::MouseButton button);

/// Places the chosen prefab, and goes back to selecting unless Shift is held.
void placeChosenPrefab(Editor& editor, const Pointer& pointer);

} // namespace gantry
