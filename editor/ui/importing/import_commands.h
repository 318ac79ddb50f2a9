#pragma once

#include "editor/ui/state/editor.h"

class QWidget;

// Bringing files into the open project. Each command explains what it could not do.

namespace gantry {

void chooseAndImport(Editor& editor, QWidget* window);

/// Offers to start a project if there is none, asks how each file is to come in, and reports.
void importFiles(Editor& editor, QWidget* window, const std::vector<Path>& files,
                 const Record& options = {});

/// Whether a level of the project may have been made from a map. Quick enough for a menu.
bool canImportAgain(Editor& editor, const std::string& level);

/// Brings the levels of that map up to date with it, and asks where it is if it has moved.
void importAgain(Editor& editor, QWidget* window, const std::string& level);

/// From now on, files that are dropped on any part of `window` are imported, or opened if they are
/// levels or projects.
void takeDroppedFiles(Editor& editor, QWidget& window);

} // namespace gantry
