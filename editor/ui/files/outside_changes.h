#pragma once

#include "editor/ui/state/editor.h"

namespace gantry {

/// Whenever the designer comes back from another program, or another editor, takes in what that
/// has done to the project's files. One that has unsaved changes here is left, and Save asks.
void followOutsideChanges(Editor& editor, QObject& context);

} // namespace gantry
