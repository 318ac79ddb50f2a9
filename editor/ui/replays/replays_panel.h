#pragma once

class QWidget;

namespace gantry {

class Actions;
class Editor;

/// The list of levels and replays, beside the buttons that act on it.
QWidget* makeReplaysPanel(Editor& editor, const Actions& actions);

} // namespace gantry
