#include "editor/ui/common/cell_marks.h"

#include "editor/ui/common/theme.h"

namespace gantry {

QRgb markColour(Cell cell) {
    switch (cell) {
    case Cell::OneWay:
        return sceneColours::playing;
    case Cell::Ladder:
        return sceneColours::warning;
    case Cell::Hazard:
        return sceneColours::error;
    default:
        return sceneColours::accent;
    }
}

QPolygonF shapeOf(Cell cell, const QRectF& area) {
    const auto shape = [&](std::initializer_list<QPointF> shares) {
        QPolygonF points;
        for (const QPointF& share : shares) {
            points << area.topLeft() + QPointF(share.x() * area.width(), share.y() * area.height());
        }
        return points;
    };
    switch (cell) {
    case Cell::OneWay:
        return shape({{0, 0}, {1, 0}, {1, 0.3}, {0, 0.3}});
    case Cell::SlopeRight:
        return shape({{0, 1}, {1, 0}, {1, 1}});
    case Cell::SlopeLeft:
        return shape({{0, 0}, {1, 1}, {0, 1}});
    case Cell::Ladder:
        return shape({{0.25, 0}, {0.75, 0}, {0.75, 1}, {0.25, 1}});
    case Cell::Hazard:
        return shape({{0, 1}, {0.25, 0.3}, {0.5, 1}, {0.75, 0.3}, {1, 1}});
    default:
        return shape({{0, 0}, {1, 0}, {1, 1}, {0, 1}});
    }
}

} // namespace gantry
