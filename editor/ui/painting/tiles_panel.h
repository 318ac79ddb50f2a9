#pragma once

#include "editor/ui/actions/actions.h"

namespace gantry {

/// The tilesets that art layers are painted from.
QWidget* makeTilesPanel(Editor& editor, const Actions& actions);

} // namespace gantry
