#pragma once

#include <cstdint>

class QColor;
class QPainter;
class QRectF;

namespace gantry::hud {

enum class Icon : std::uint8_t { Heart, Helmet, Bolt, Key, Lock };

/// Fills the largest square in the middle of `box`.
void paintIcon(QPainter& painter, const QRectF& box, Icon icon, const QColor& colour);

} // namespace gantry::hud
