#pragma once

class QPainter;
class QWidget;

// How the window shows the answer to "Can this be beaten?".

namespace gantry {

class Editor;

/// The slim bar above the scene, which shows only while there is something to report. It also has
/// `scene` drawn again when paintSearchedArea() would paint something else.
QWidget* makeSolverBar(Editor& editor, QWidget& scene);

/// Where no route was found: shades what the player did reach, and rings what it never collected.
void paintSearchedArea(QPainter& painter, Editor& editor);

} // namespace gantry
