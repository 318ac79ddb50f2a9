#pragma once

#include "editor/model/project_files.h"
#include "editor/ui/state/editor.h"

class QWidget;

namespace gantry {

/// Asks for a file's new name and place, and rewrites whatever names it.
void renameAsset(Editor& editor, QWidget* window, const Asset& file);

/// All that `gantry.json` holds but the levels, changed as one undo step.
void editGameSettings(Editor& editor, QWidget* window);

} // namespace gantry
