#pragma once

#include "editor/ui/state/editor.h"

class QAction;
class QWidget;

namespace gantry {

/// Opens the manual's window at a topic such as "painting#stamps". It needs no network.
void showManual(QWidget* window, const QString& topic);

/// The same, at the topic for whatever has the keyboard.
void showManualForFocus(Editor& editor, QWidget* window);

/// Makes the action's keys work in dialogs too, where a window's shortcuts do not.
void offerManualInDialogs(QAction& action);

} // namespace gantry
