#include "editor/ui/scene/grips.h"

#include "editor/ui/scene/strokes.h"

namespace gantry {
namespace {

constexpr QRgb litColour = 0xffffe27a;

void paintHandles(QPainter& painter, const ToolContext& context, const Hover& hover) {
    for (const Handle& handle : handlesOf(context)) {
        const bool isLit = hover.hold.handle == handle;
        const glm::vec2 half((handle.kind == HandleKind::Corner ? 3.0F : 5.0F) +
                             (isLit ? 1.0F : 0.0F));
        const QRect rect = toRect({handle.pixel - half, handle.pixel + half});
        const bool isOfPath =
            handle.kind == HandleKind::PathPoint || handle.kind == HandleKind::NewPathPoint;
        const QRgb usual = isOfPath ? sceneColours::warning : sceneColours::text;
        const QColor colour(isLit ? litColour : usual);
        if (handle.kind == HandleKind::NewPathPoint) {
            const QPoint middle = rect.topLeft() + QPoint(rect.width(), rect.height()) / 2;
            outline(painter, rect, colour, 1, QColor(shadeColour));
            painter.fillRect(middle.x() - 3, middle.y(), 7, 1, colour);
            painter.fillRect(middle.x(), middle.y() - 3, 1, 7, colour);
        } else {
            outline(painter, rect, shadeColour, 1, colour);
        }
    }
}

QPolygonF squareAt(glm::vec2 middle, glm::vec2 way, float half) {
    const glm::vec2 along = way * half;
    const glm::vec2 across(-along.y, along.x);
    return {{toQt(middle + along + across), toQt(middle + along - across),
             toQt(middle - along - across), toQt(middle - along + across)}};
}

/// The arrowhead or the box on a part. A ring has none.
QPolygonF headOf(GizmoKind kind, const GizmoPart& part) {
    const glm::vec2 end = part.pixels.back();
    if (part.grip == Grip::Middle) {
        return squareAt(end, {1, 0}, gizmoMiddle);
    }
    if (kind == GizmoKind::Rotate) {
        return {};
    }
    const glm::vec2 way = glm::normalize(end - part.pixels.front());
    if (kind == GizmoKind::Scale) {
        return squareAt(end - way * 2.0F, way, 5);
    }
    const glm::vec2 base = end - way * 10.0F;
    const glm::vec2 across = glm::vec2(-way.y, way.x) * 5.5F;
    return {{toQt(end + way * 5.0F), toQt(base + across), toQt(base - across)}};
}

void paintPart(QPainter& painter, GizmoKind kind, const GizmoPart& part, bool isLit) {
    const bool isMiddle = part.grip == Grip::Middle;
    const QColor usual =
        isMiddle ? QColor(sceneColours::text) : axisColour(static_cast<int>(part.grip));
    const QColor colour = isLit ? QColor(litColour) : usual;
    const qreal width = (isMiddle ? 1.5 : 2.25) + (isLit ? 0.75 : 0);
    QPolygonF line;
    for (const glm::vec2& pixel : part.pixels) {
        line << toQt(pixel);
    }
    // A dark edge first, so that it shows over bright things.
    for (const QPen& pen : {QPen(faded(shadeColour, 150), width + 2), QPen(colour, width)}) {
        painter.setPen(QPen(pen.color(), pen.widthF(), Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
        painter.setBrush(isMiddle ? faded(pen.color().rgb(), 70) : pen.color());
        painter.drawPolyline(line);
        painter.drawPolygon(headOf(kind, part));
    }
}

/// In depth, a line to the plane of play says how far from it the selection is.
void paintDepthGuide(QPainter& painter, const View& view, glm::vec3 pivot) {
    const glm::vec3 foot(pivot.x, pivot.y, 0);
    if (view.isTurned() && pivot.z != 0 && view.seesPoint(foot)) {
        painter.setPen(QPen(faded(axisColour(2).rgb(), 200), 1, Qt::DashLine));
        paintLine(painter, view, pivot, foot);
        const glm::vec2 pixel = view.toPixel(foot);
        painter.fillRect(toRect({pixel - 2.0F, pixel + 2.0F}), axisColour(2));
    }
}

void paintGizmo(QPainter& painter, const Gizmo& gizmo, const Hover& hover) {
    const bool isInUse = !hover.readout.empty();
    paintSmoothly(painter, gizmo.middle, gizmoReach * 1.3F, [&](QPainter& smooth) {
        for (const GizmoPart& part : gizmo.parts) {
            const bool isLit = hover.hold.grip == part.grip;
            smooth.setOpacity(isInUse && !isLit ? 0.3 : 1);
            paintPart(smooth, gizmo.kind, part, isLit);
        }
    });
    if (isInUse && gizmo.kind == GizmoKind::Rotate && hover.hold.grip) {
        const SmoothEdges edges(painter);
        painter.setPen(QPen(QColor(litColour), 1, Qt::DashLine));
        painter.drawLine(toQt(gizmo.middle), toQt(hover.pixel));
    }
}

/// Beside the pointer, and always within the view.
void paintReadout(QPainter& painter, const View& view, const Hover& hover) {
    const QString text = QString::fromStdString(hover.readout);
    const QSize size = painter.fontMetrics().size(0, text) + QSize(16, 8);
    const glm::vec2 extent(size.width(), size.height());
    const glm::vec2 corner =
        glm::max(glm::min(hover.pixel + glm::vec2(18, 20), view.size - extent), 0.0F);
    const QRect box = toRect({corner, corner + extent});
    painter.fillRect(box, faded(shadeColour, 230));
    painter.setPen(sceneColours::text);
    painter.drawText(box, Qt::AlignCenter, text);
}

} // namespace

void paintGrips(QPainter& painter, const ToolContext& context, GizmoKind kind, const Hover& hover) {
    if (const auto gizmo = gizmoOf(context, kind)) {
        paintDepthGuide(painter, context.view, gizmo->pivot);
        paintGizmo(painter, *gizmo, hover);
    }
    if (kind == GizmoKind::Move) {
        paintHandles(painter, context, hover);
    }
    if (!hover.readout.empty()) {
        paintReadout(painter, context.view, hover);
    }
}

} // namespace gantry
