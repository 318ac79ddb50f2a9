#include "shared/hud/icons.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace gantry::hud {
namespace {

// Every shape lies in a square of this side.
constexpr qreal side = 100;

QPainterPath polygon(const QList<QPointF>& corners) {
    QPainterPath path;
    path.addPolygon(QPolygonF(corners));
    path.closeSubpath();
    return path;
}

QPainterPath rounded(const QRectF& box, qreal radius) {
    QPainterPath path;
    path.addRoundedRect(box, radius, radius);
    return path;
}

QPainterPath heart() {
    QPainterPath path({50, 95});
    path.cubicTo(20, 72, 0, 55, 0, 33);
    path.cubicTo(0, 2, 38, -4, 50, 24);
    path.cubicTo(62, -4, 100, 2, 100, 33);
    path.cubicTo(100, 55, 80, 72, 50, 95);
    return path;
}

QPainterPath helmet() {
    const QPainterPath shell =
        rounded({8, 4, 84, 82}, 40) + rounded({24, 70, 52, 26}, 8) + rounded({0, 34, 100, 26}, 7);
    return shell - rounded({21, 28, 58, 34}, 16) + rounded({56, 36, 14, 8}, 4);
}

QPainterPath key() {
    const QPainterPath metal = rounded({0, 26, 48, 48}, 24) + rounded({40, 43, 60, 14}, 4) +
                               rounded({84, 50, 12, 24}, 3) + rounded({66, 50, 11, 19}, 3);
    return metal - rounded({14, 40, 20, 20}, 10);
}

QPainterPath lock() {
    const QPainterPath shackle = rounded({25, 2, 50, 70}, 25) - rounded({37, 14, 26, 50}, 13);
    return shackle + rounded({12, 42, 76, 56}, 10) - rounded({44, 58, 12, 24}, 6);
}

QPainterPath shapeOf(Icon icon) {
    switch (icon) {
    case Icon::Heart:
        return heart();
    case Icon::Helmet:
        return helmet();
    case Icon::Bolt:
        return polygon({{64, 0}, {16, 58}, {45, 58}, {36, 100}, {84, 40}, {55, 40}});
    case Icon::Key:
        return key();
    case Icon::Lock:
        break;
    }
    return lock();
}

} // namespace

void paintIcon(QPainter& painter, const QRectF& box, Icon icon, const QColor& colour) {
    const qreal scale = std::min(box.width(), box.height()) / side;
    const QPointF corner = box.center() - QPointF(side, side) * scale / 2;
    painter.fillPath(QTransform(scale, 0, 0, scale, corner.x(), corner.y()).map(shapeOf(icon)),
                     colour);
}

} // namespace gantry::hud
