#pragma once

#include "editor/ui/state/editor.h"

class QWidget;

// Saving, and asking to save what is about to close. Each gives false if it was cancelled or
// failed, which it has then explained.

namespace gantry {

/// Where a dialog that opens or saves a level begins.
Path startFolder(const CurrentLevel& current);

bool saveFile(Editor& editor, QWidget* window, OpenFile& file);
/// Every file that has changed, or else the one that is shown.
bool save(Editor& editor, QWidget* window);
bool saveAs(Editor& editor, QWidget* window);

/// Offers to save unsaved work. True if it is now safe to let go of the level.
bool confirmLeaving(Editor& editor, QWidget* window);

/// Asks first if it has changes.
bool closeTab(Editor& editor, QWidget* window, OpenFile& file);
void closeOtherTabs(Editor& editor, QWidget* window, OpenFile& kept);

} // namespace gantry
