#pragma once

#include "editor/ui/state/editor.h"

class QWidget;

namespace gantry {

struct Table;

void addScriptRows(Table& table);

/// Asks for a name, writes the script, adds it to the selection as one step, and opens it.
void newScript(Editor& editor, QWidget* window);

/// In the user's own text editor. `line` counts from 1.
void openScript(Editor& editor, QWidget* window, const Path& file, int line = 1);

/// The program and its arguments, from a command such as `code -g {file}:{line}`. No shell reads
/// it, so a file's name is one argument whatever it holds.
QStringList textEditorCall(const QString& command, const Path& file, int line);

/// `magnet.lua:12`
QString placeInScript(const std::string& file, int line);

/// From now on, each project that is opened gets the latest definitions for the language server.
void keepDefinitionsFresh(Editor& editor, QObject& owner);

} // namespace gantry
