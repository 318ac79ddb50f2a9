#pragma once

#include "editor/ui/actions/actions.h"

namespace gantry {

/// The project's levels, in their order of play, and its other files.
QWidget* makeProjectPanel(Editor& editor, const Actions& actions);

} // namespace gantry
