#pragma once

#include "shared/play/status.h"

class QPainter;
class QRect;
class QString;

// What is drawn over a game, at a size that follows `area`. Only what has changed is drawn anew.

namespace gantry {

/// Lives, health, power, keys, the score, bosses' bars and a sign's message. Returns `area`, raised
/// so that what is put at its bottom clears the sign.
QRect paintHud(QPainter& painter, const QRect& area, const Status& status);

/// Once the level has ended, a banner that says how, with `hint` under it.
void paintOutcome(QPainter& painter, const QRect& area, Outcome outcome, const QString& hint);

} // namespace gantry
