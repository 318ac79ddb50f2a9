#pragma once

#include "editor/ui/state/editor.h"

class QWidget;

namespace gantry {

/// Offers what editors that did not close properly had not saved. Whether there was anything.
bool offerRecovery(Editor& editor, QWidget* window);

/// The same, and says so if there is nothing.
void recoverUnsavedWork(Editor& editor, QWidget* window);

/// For when the designer leaves, having saved or discarded everything.
void endJournal(Editor& editor);

} // namespace gantry
