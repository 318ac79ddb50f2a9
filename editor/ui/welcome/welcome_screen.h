#pragma once

#include "editor/ui/state/editor.h"

class QWidget;

namespace gantry {

/// Covers `window`, below its menus, with templates, samples and recent projects. It goes once
/// something is opened, edited or played, or on Escape.
void showWelcome(Editor& editor, QWidget* window);

} // namespace gantry
