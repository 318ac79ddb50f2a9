#pragma once

#include "shared/core/terrain.h"

#include <QColor>
#include <QPolygonF>

class QPainter;

namespace gantry {

class Editor;

/// The colour and the outline that stand for a kind of cell, on art and over the scene.
QRgb markColour(Cell cell);
QPolygonF shapeOf(Cell cell, const QRectF& area);

/// Shows the terrain that the level's theme draws nothing for, which could not be edited otherwise.
void paintUndrawnTerrain(QPainter& painter, Editor& editor);

} // namespace gantry
