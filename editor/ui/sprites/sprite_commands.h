#pragma once

#include "editor/model/project_files.h"

class QWidget;

// Making and changing sprite sheets and terrain themes. Each saving is one undo step.

namespace gantry {

class Editor;
struct ImportRequest;
struct Table;

void addSpriteRows(Table& table);

/// Fills the options of an import of a picture or of Aseprite's JSON. False if it is cancelled.
bool askSpriteSettings(QWidget* window, ImportRequest& request);

/// Opens the dialog of a sheet or a theme.
void editArtFile(Editor& editor, QWidget* window, const Asset& file);

/// The buttons that make and edit a theme, for the level's card in the inspector.
QWidget* makeThemeButtons(Editor& editor);

} // namespace gantry
