#pragma once

#include "editor/ui/state/editor.h"

class QWidget;

namespace gantry {

/// Saves the level, asks where the game should go, and makes it there with progress and cancel.
void ship(Editor& editor, QWidget* window);

} // namespace gantry
