#pragma once

#include "editor/ui/state/editor.h"

// What the scene view asks of the tools that work on cells.

class QPainter;

namespace gantry {

/// A press of the left button, or the right one, which erases. Null if there is nothing to drag.
std::unique_ptr<Gesture> beginPainting(Editor& editor, const Pointer& pointer, bool erases);

/// Lets go of a selected region, as Escape does. Whether there was one.
bool dropRegion(Editor& editor);

/// The cell under `pointer` on the active layer's own grid. The scene is drawn again when it
/// changes.
GridPoint paintingCell(Editor& editor, const Pointer& pointer);

/// Adds the tiles that a press on `cell` would paint. `keep` holds what the list borrows.
void addPaintingPreview(Editor& editor, GridPoint cell, DrawList& list,
                        std::shared_ptr<const void>& keep);

/// The outline of what a press on `cell` would change, and of the selected region.
void paintPaintingOverlays(QPainter& painter, Editor& editor, std::optional<GridPoint> cell);

/// What the tool in hand does, for the status bar.
QString paintingHint(Editor& editor);

} // namespace gantry
