#pragma once

class QWidget;

// How the window shows what merges have left to choose.

namespace gantry {

class Editor;

QWidget* makeConflictsPanel(Editor& editor);

/// The slim bar above the scene, which shows while the project has conflicts. It also has `scene`
/// drawn again when paintConflictMarks() would paint something else.
QWidget* makeConflictBar(Editor& editor, QWidget& scene);

} // namespace gantry
