#pragma once

#include "editor/ui/state/editor.h"

class QWidget;

// Making tilesets and animated tiles, with their dialogs. Each is one undo step.

namespace gantry {

/// The one that the Tiles panel shows: the chosen one, the active layer's, or the built-in one.
std::string shownTileset(const Editor& editor);

/// Asks for a picture, and how to cut it.
void makeTileset(Editor& editor, QWidget* window);

/// The tiles that are chosen in the shown tileset.
std::vector<int> chosenFrames(const Editor& editor);
/// Asks how fast they run. A built-in tileset is copied into the project first.
void animateChosenTiles(Editor& editor, QWidget* window);

} // namespace gantry
