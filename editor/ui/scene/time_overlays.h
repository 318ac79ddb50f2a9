#pragma once

#include "editor/ui/state/editor.h"

class QPainter;

namespace gantry {

/// The trails of a paused game, the player's reach, and where selected entities have got to.
void paintTimeOverlays(QPainter& painter, Editor& editor);

} // namespace gantry
