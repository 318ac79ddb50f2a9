#pragma once

#include "editor/ui/state/editor.h"

class QWidget;

// Bringing files into the open project. Each command explains what it could not do.

namespace gantry {

struct Table;

void addImportRows(Table& table);

void chooseAndImport(Editor& editor, QWidget* window);

/// Offers to start a project if there is none, asks how each file is to come in, and reports.
void importFiles(Editor& editor, QWidget* window, const std::vector<Path>& files);

/// The map that a level of the project was made from, if it was.
std::optional<Path> mapBehind(Editor& editor, const std::string& level);

/// Brings the levels of that map up to date with it.
void importAgain(Editor& editor, QWidget* window, const std::string& level);

/// From now on, files that are dropped on any part of `window` are imported, or opened if they are
/// levels or projects.
void takeDroppedFiles(Editor& editor, QWidget& window);

} // namespace gantry
