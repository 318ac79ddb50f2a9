#pragma once

#include "editor/ui/state/editor.h"

class QWidget;

namespace gantry {

/// Saves the level, asks how the game is to be shipped, and makes it with progress and cancel.
void ship(Editor& editor, QWidget* window);

} // namespace gantry
