#pragma once

#include "editor/ui/state/editor.h"

class QWidget;

// Starting a project, from a template or a sample.

namespace gantry {

void startNewProject(Editor& editor, QWidget* window);
/// The same, with that template chosen at first.
void startFromTemplate(Editor& editor, QWidget* window, const std::string& name);
/// Opens a level of the designer's own copy of a sample game, which is made the first time.
bool openSample(Editor& editor, QWidget* window, const std::string& game, const std::string& level);

} // namespace gantry
