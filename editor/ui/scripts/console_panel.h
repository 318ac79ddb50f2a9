#pragma once

class QWidget;

namespace gantry {

class Editor;

/// What scripts have printed in the latest run, and their errors.
QWidget* makeConsolePanel(Editor& editor);

} // namespace gantry
