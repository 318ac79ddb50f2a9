#pragma once

#include "editor/ui/state/editor.h"

// Cut, Copy, Paste, Delete and the flips act on a selected region of cells instead of on entities.

namespace gantry {

bool hasRegion(Editor& editor);
void copyRegion(Editor& editor);
void deleteRegion(Editor& editor);
void flipRegion(Editor& editor, bool horizontally);
/// False, with nothing done, unless the clipboard holds cells.
bool pasteRegion(Editor& editor);

} // namespace gantry
