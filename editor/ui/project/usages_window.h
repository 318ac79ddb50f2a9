#pragma once

#include "editor/model/project_files.h"
#include "editor/ui/state/editor.h"

class QWidget;

namespace gantry {

/// Lists each place that names `file`, in a window that stays beside the work and follows edits.
void showUsages(Editor& editor, QWidget* window, const Asset& file);

} // namespace gantry
