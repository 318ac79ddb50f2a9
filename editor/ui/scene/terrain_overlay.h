#pragma once

class QPainter;

namespace gantry {

class Editor;

/// Shows the terrain that the level's theme draws nothing for, which could not be edited otherwise.
void paintUndrawnTerrain(QPainter& painter, Editor& editor);

} // namespace gantry
