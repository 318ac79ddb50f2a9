#pragma once

#include "editor/ui/state/editor.h"

namespace gantry {

/// From now on, a model, picture, tileset or sound that changes on disk is taken in at once, for as
/// long as `owner` lives. No drag, tool or game is disturbed. A script waits for the drag to end.
void watchAssets(Editor& editor, QObject& owner);

} // namespace gantry
