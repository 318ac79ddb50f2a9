#pragma once

#include "editor/ui/state/editor.h"

class QWidget;

namespace gantry {

/// Selects what is at `pixel`, unless it is selected already, and opens its menu there.
void showSceneMenu(Editor& editor, QWidget& scene, glm::vec2 pixel);

/// Opens the menu of the selection as it is, for the keyboard.
void showSelectionMenu(Editor& editor, QWidget& scene);

} // namespace gantry
