#pragma once

#include "shared/sim/progress.h"

class QPainter;
class QRect;
class QString;

// What is drawn over a game, at a size that follows `area`. All text is plain text.

namespace gantry {

/// The lives, and once the level has ended a banner that says how, with `hint` under it.
void paintHud(QPainter& painter, const QRect& area, const Progress& progress, const QString& hint);

/// One quiet line at the bottom.
void paintCaption(QPainter& painter, const QRect& area, const QString& text);

} // namespace gantry
