#pragma once

class QPainter;

// Conflicts in the scene view.

namespace gantry {

class Editor;
struct Conflict;

/// Selects its entities or activates its layer, and brings it into view.
void showInScene(Editor& editor, const Conflict& conflict);

/// Tints the active layer's disputed cells, and points to where they have put what both moved.
void paintConflictMarks(QPainter& painter, Editor& editor);

} // namespace gantry
