#pragma once

class QPainter;

namespace gantry {

class Editor;

/// While a replay that now goes differently is paused: the way that the player went in the
/// recording, and where it was at this tick.
void paintRecordedPath(QPainter& painter, Editor& editor);

} // namespace gantry
