#pragma once

#include "editor/ui/state/editor.h"

namespace gantry {

/// Takes in the scripts as they are on disk, as soon as no gesture, menu or dialog is under way.
void reloadScripts(Editor& editor);

/// From now on, a script that fails in play brings up the Problems panel.
void reportScriptErrors(Editor& editor, QObject& owner);

} // namespace gantry
