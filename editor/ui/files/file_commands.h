#pragma once

#include "editor/ui/state/editor.h"

class QWidget;

// New, Open and Save with their dialogs. Those that give a bool give false if they were cancelled
// or failed, which they have then explained.

namespace gantry {

/// Runs repairAfterCrash(), and says what that did.
void repairProject(QWidget* window, const Path& path);

/// Offers to save unsaved work. True if it is now safe to let go of the level.
bool confirmLeaving(Editor& editor, QWidget* window);

/// Asks first if it has changes.
bool closeTab(Editor& editor, QWidget* window, OpenFile& file);
void closeOtherTabs(Editor& editor, QWidget* window, OpenFile& kept);

void startNewProject(Editor& editor, QWidget* window);
/// The same, with that template chosen at first.
void startFromTemplate(Editor& editor, QWidget* window, const std::string& name);
/// Opens a level of the designer's own copy of a sample game, which is made the first time.
bool openSample(Editor& editor, QWidget* window, const std::string& game, const std::string& level);
bool chooseAndOpen(Editor& editor, QWidget* window);
bool openPath(Editor& editor, QWidget* window, const Path& path);
bool saveFile(Editor& editor, QWidget* window, OpenFile& file);
/// Every file that has changed, or else the one that is shown.
bool save(Editor& editor, QWidget* window);
bool saveAs(Editor& editor, QWidget* window);

} // namespace gantry
