#pragma once

#include "editor/ui/actions/actions.h"

class QWidget;

namespace gantry {

/// The recorded run, with the controls that move through it.
QWidget* makeTimelinePanel(Editor& editor, const Actions& actions);

} // namespace gantry
