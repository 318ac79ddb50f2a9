#pragma once

#include "editor/model/stamp.h"
#include "editor/ui/state/editor.h"

// Cut, Copy, Paste, Delete and the flips act on a selected region of cells instead of on entities.

namespace gantry {

bool hasRegion(Editor& editor);
void copyRegion(Editor& editor);
void deleteRegion(Editor& editor);
void turnRegion(Editor& editor, Turn turn);
/// False, with nothing done, unless the clipboard holds cells.
bool pasteRegion(Editor& editor);

} // namespace gantry
