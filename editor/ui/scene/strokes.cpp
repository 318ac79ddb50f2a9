#include "editor/ui/scene/strokes.h"

#include "editor/tools/sight.h"

#include <QImage>

#include <algorithm>
#include <array>

namespace gantry {

QColor axisColour(int axis) {
    constexpr std::array<QRgb, 3> colours{0xffff6b6b, 0xff7ddc6a, 0xff5aa9ff};
    return colours.at(static_cast<std::size_t>(axis));
}

QRect toRect(const Area& pixels) {
    constexpr float limit = 20'000;
    const glm::ivec2 low(glm::round(glm::clamp(pixels.min, -limit, limit)));
    const glm::ivec2 high(glm::round(glm::clamp(pixels.max, -limit, limit)));
    return {low.x, low.y, high.x - low.x, high.y - low.y};
}

void outline(QPainter& painter, const QRect& rect, const QColor& colour, int width,
             const QBrush& fill) {
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(fill);
    painter.drawRect(rect);
}

void paintArrow(QPainter& painter, QLineF line, const QColor& colour) {
    constexpr qreal clearance = 14;
    if (line.length() < 2 * clearance) {
        return;
    }
    line.setLength(line.length() - clearance);
    const SmoothEdges edges(painter);
    painter.setPen(QPen(colour, 2));
    painter.drawLine(line);
    for (const qreal side : {155.0, -155.0}) {
        painter.drawLine(QLineF::fromPolar(11, line.angle() + side).translated(line.p2()));
    }
}

void paintLine(QPainter& painter, const View& view, glm::vec3 from, glm::vec3 to) {
    if (const auto line = lineOnScreen(view, from, to)) {
        const SmoothEdges edges(painter);
        painter.drawLine(toQt(line->from), toQt(line->to));
    }
}

void paintBox(QPainter& painter, const View& view, const Footprint& box, const QColor& colour,
              int width, const QBrush& fill) {
    if (!view.isTurned()) {
        const Area pixels = box.onScreen(view);
        if (view.sees(box.depth) && pixels.touches({{0, 0}, view.size})) {
            outline(painter, toRect(pixels), colour, width, fill);
        }
        return;
    }
    const std::array<glm::vec3, 8> corners = cornersOf(box);
    const std::array front{corners[4], corners[5], corners[7], corners[6]};
    if (fill.style() != Qt::NoBrush &&
        std::ranges::all_of(front, [&](glm::vec3 corner) { return view.seesPoint(corner); })) {
        QPolygonF face;
        for (const glm::vec3& corner : front) {
            face << toQt(view.toPixel(corner));
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(fill);
        painter.drawConvexPolygon(face);
    }
    const SmoothEdges edges(painter);
    painter.setPen(QPen(colour, width));
    for (const Arrow& edge : edgesOnScreen(view, box)) {
        painter.drawLine(toQt(edge.from), toQt(edge.to));
    }
}

void paintThroughImage(QPainter& painter, const Area& area,
                       const std::function<void(QPainter&)>& paint) {
    const qreal ratio = painter.device()->devicePixelRatioF();
    const QRect pixels = QRectF(toQt(area.min) * ratio, toQt(area.max) * ratio).toAlignedRect();
    const QPointF corner = QPointF(pixels.topLeft()) / ratio;
    QImage image(pixels.size(), QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(ratio);
    image.fill(Qt::transparent);
    QPainter smooth(&image);
    smooth.setFont(painter.font());
    smooth.translate(-corner);
    paint(smooth);
    smooth.end();
    painter.drawImage(corner, image);
}

void paintSmoothly(QPainter& painter, glm::vec2 middle, float radius,
                   const std::function<void(QPainter&)>& paint) {
    paintThroughImage(painter, {middle - radius, middle + radius}, [&](QPainter& smooth) {
        const SmoothEdges edges(smooth);
        paint(smooth);
    });
}

} // namespace gantry
