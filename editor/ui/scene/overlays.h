#pragma once

#include "editor/ui/scene/hover.h"

class QPainter;

namespace gantry {

/// The grid, icons for invisible things, how the level works, outlines, handles and hints. `shown`
/// is what shownEntities() gives for the whole view.
void paintEditingOverlays(QPainter& painter, Editor& editor, const std::vector<Entity>& shown,
                          const Hover& hover);

/// The game's own display, and a border that says whether it is running.
void paintPlayOverlays(QPainter& painter, const View& view, const PlayControl& play);

} // namespace gantry
