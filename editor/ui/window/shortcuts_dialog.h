#pragma once

class QWidget;

namespace gantry {

class Editor;

/// Lists every command with its keys, and records new ones. Each change holds at once.
void showShortcuts(Editor& editor, QWidget* window);

} // namespace gantry
