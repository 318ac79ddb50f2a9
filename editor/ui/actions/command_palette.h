#pragma once

#include "editor/ui/state/editor.h"

namespace gantry {

/// Lists every command of `window` to be found by typing, and runs the one that is chosen.
void showCommandPalette(Editor& editor, QWidget* window);

} // namespace gantry
