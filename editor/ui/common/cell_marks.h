#pragma once

#include "shared/core/terrain.h"

#include <QColor>
#include <QPolygonF>

namespace gantry {

/// The colour and the outline that stand for a kind of cell, on art and over the scene.
QRgb markColour(Cell cell);
QPolygonF shapeOf(Cell cell, const QRectF& area);

} // namespace gantry
