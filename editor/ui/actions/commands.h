#pragma once

#include "editor/ui/state/editor.h"

class QWidget;

// What the rows of the action table do, where that takes more than a line.

namespace gantry {

void selectAll(Editor& editor);
void createEmptyEntity(Editor& editor);
/// The copies stand one cell to the right, where they can be seen and dragged.
void duplicateSelection(Editor& editor);
void deleteSelection(Editor& editor);

void addLayer(Editor& editor);
void deleteActiveLayer(Editor& editor);
/// Takes up the brush, unless another tool that paints is in hand.
void paintWith(Editor& editor, Cell cell);

void zoomBy(Editor& editor, float factor);
void toggleSnap(Editor& editor);
void toggleGrid(Editor& editor);
void toggleOverlays(Editor& editor);
void togglePerspective(Editor& editor);

void playOrResume(Editor& editor);

void showGuide(Editor& editor, QWidget* window);
void showAbout(Editor& editor, QWidget* window);

} // namespace gantry
