#pragma once

#include "runtime/menus/menu.h"

class QPainter;
class QRect;

namespace gantry {

/// Shades what is already in `area`, and draws the menu over it.
void paintMenu(QPainter& painter, const QRect& area, const Menu& menu);

} // namespace gantry
