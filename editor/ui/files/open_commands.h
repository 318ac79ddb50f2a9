#pragma once

#include "editor/ui/state/editor.h"

class QWidget;

// Opening a level, a prefab or a project. Each gives false if it was cancelled or failed, which it
// has then explained.

namespace gantry {

/// Runs repairAfterCrash(), and says what that did.
void repairProject(QWidget* window, const Path& path);

/// For a caller that has had confirmLeaving()'s answer.
bool openUnasked(Editor& editor, QWidget* window, const Path& path);
bool openPath(Editor& editor, QWidget* window, const Path& path);
bool chooseAndOpen(Editor& editor, QWidget* window);

} // namespace gantry
