#pragma once

#include "shared/hud/style.h"
#include "shared/input/prompts.h"

#include <span>

// Words over a game, at a size that follows `area`. All text is plain text.

namespace gantry {

/// Large, above the middle, with a rule of `colour` and a line of `detail` under it.
void paintBanner(QPainter& painter, const QRect& area, const QString& title, const QString& detail,
                 const QColor& colour);

/// A few lines at the bottom. Returns how far to raise `area` for something to go above them.
int paintCaption(QPainter& painter, const QRect& area, const QString& text, const QColor& colour);

/// A row of key caps at the bottom.
void paintPrompts(QPainter& painter, const QRect& area, std::span<const Prompt> prompts);

} // namespace gantry
