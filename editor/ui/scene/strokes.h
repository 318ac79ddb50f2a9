#pragma once

#include "shared/scene/view.h"

#include <QPainter>

// The marks that overlays are made of.

namespace gantry {

/// Cut to a size that the painter's integers can hold at any zoom.
inline QRect toRect(const Area& pixels) {
    constexpr float limit = 20'000;
    const glm::ivec2 low(glm::round(glm::clamp(pixels.min, -limit, limit)));
    const glm::ivec2 high(glm::round(glm::clamp(pixels.max, -limit, limit)));
    return {low.x, low.y, high.x - low.x, high.y - low.y};
}

inline QColor faded(QRgb colour, int alpha) {
    return {qRed(colour), qGreen(colour), qBlue(colour), alpha};
}

inline void outline(QPainter& painter, const QRect& rect, const QColor& colour, int width,
                    const QBrush& fill = {}) {
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(fill);
    painter.drawRect(rect);
}

inline void paintArrow(QPainter& painter, QLineF line, const QColor& colour) {
    constexpr qreal clearance = 14;
    if (line.length() < 2 * clearance) {
        return;
    }
    line.setLength(line.length() - clearance);
    painter.setPen(QPen(colour, 2));
    painter.drawLine(line);
    for (const qreal side : {155.0, -155.0}) {
        painter.drawLine(QLineF::fromPolar(11, line.angle() + side).translated(line.p2()));
    }
}

} // namespace gantry
