#pragma once

#include "editor/ui/state/editor.h"

class QWidget;

// The clipboard holds the text of a level, so another editor, or a person, can read it.

namespace gantry {

void copyEntities(Editor& editor);

/// Offers to copy in the files that they use and this project lacks, and says what it could not.
void pasteEntities(Editor& editor, QWidget* window);

} // namespace gantry
