#pragma once

#include "runtime/menus/menu.h"
#include "shared/input/prompts.h"

class QPainter;
class QRect;

namespace gantry {

/// Shades what is already in `area`, and draws the menu over it.
void paintMenu(QPainter& painter, const QRect& area, const Menu& menu);

/// How to work the menu as it stands.
std::vector<Prompt> promptsFor(const Menu& menu, Device device);

} // namespace gantry
