#pragma once

#include "shared/scene/view.h"

// What tells the designer where they are, and which way they look.

class QPainter;

namespace gantry {

struct Layer;

/// Between the layer's cells. Far out, only every eighth line is drawn, and so on.
void paintGrid(QPainter& painter, const View& view, const Layer& layer);

/// The three axes, in the corner of a turned view.
void paintCompass(QPainter& painter, const View& view, bool isHovered);

} // namespace gantry
