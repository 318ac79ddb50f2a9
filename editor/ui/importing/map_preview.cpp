#include "editor/ui/importing/map_preview.h"

#include "editor/import/map/map_terrain.h"
#include "editor/ui/common/cell_marks.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/user_text.h"

#include <QPainter>
#include <QWheelEvent>

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

namespace gantry {
namespace {

QImage drawTerrain(const MapTerrain& made, const MapFrame& frame, const MapSketch& over) {
    const Terrain& terrain = made.cells;
    QImage image(over.image.size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setPen(Qt::NoPen);
    painter.scale(image.width() / over.area.width(), image.height() / over.area.height());
    painter.translate(QPointF(0, frame.floor) - over.area.topLeft());
    painter.scale(frame.pixelsPerUnit, frame.pixelsPerUnit);
    for (const auto& [place, chunk] : terrain.chunks()) {
        const GridPoint low{place.x * Chunk::side, place.y * Chunk::side};
        const GridPoint high{low.x + Chunk::side - 1, low.y + Chunk::side - 1};
        terrain.eachCell(low, high, [&](GridPoint at, Cell cell) {
            painter.setBrush(QColor(markColour(cell)));
            painter.drawConvexPolygon(shapeOf(cell, QRectF(at.x, -at.y - 1, 1, 1)));
        });
    }
    for (const auto& [id, box] : made.boxes.byId()) {
        painter.fillRect(QRectF(QPointF(box.min.x, -box.max.y), QPointF(box.max.x, -box.min.y)),
                         QColor(markColour(Cell::Solid)));
    }
    painter.end();
    return image;
}

} // namespace

MapPreview::MapPreview(const SourceMap& map)
    : map_(map), level_(map.levels.empty() ? nullptr : &map.levels.front()) {
    setObjectName("map preview");
    setAccessibleName("The map as it will come in");
    setToolTip("The wheel zooms, and dragging pans.");
    setMinimumSize(320, 240);
}

void MapPreview::showLevel(int level) {
    level_ = &map_.levels.at(static_cast<std::size_t>(level));
    zoom_ = 1;
    pan_ = {};
    redraw();
}

void MapPreview::showMapping(const MapMapping& mapping) {
    mapping_ = mapping;
    redraw();
}

void MapPreview::showMarks(bool areShown) {
    showsMarks_ = areShown;
    update();
}

void MapPreview::redraw() {
    if (!level_) {
        return;
    }
    // The last one ends first, so that results arrive in order.
    worker_ = {};
    worker_ = std::jthread([this, level = level_, mapping = mapping_,
                            drawn = drawn_](const std::stop_token& stop) mutable {
        if (std::exchange(drawn.level, level) != level) {
            drawn.art = sketchOf(map_, *level, stop);
        }
        if (stop.stop_requested()) {
            return;
        }
        const double unit = mapping.pixelsPerUnit;
        const MapFrame frame{unit, std::ceil(level->size.y / unit) * unit};
        const Result<MapTerrain> terrain = makeTerrain(map_, *level, mapping, frame);
        drawn.terrain = terrain ? drawTerrain(*terrain, frame, drawn.art) : QImage();
        drawn.failure = terrain ? QString() : toQt(explain(terrain.error()));
        QMetaObject::invokeMethod(this, [this, drawn] {
            drawn_ = drawn;
            update();
        });
    });
}

QTransform MapPreview::placement() const {
    const QRectF& area = drawn_.art.area;
    const double scale =
        zoom_ * std::min((width() - 12) / area.width(), (height() - 12) / area.height());
    const QPointF middle = QRectF(rect()).center() + pan_;
    return QTransform::fromTranslate(middle.x(), middle.y())
        .scale(scale, scale)
        .translate(-area.center().x(), -area.center().y());
}

void MapPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (!drawn_.level) {
        painter.setPen(QColor(colours::dimText));
        painter.drawText(rect(), Qt::AlignCenter, "Drawing the map…");
        return;
    }
    const QRectF target = placement().mapRect(drawn_.art.area);
    painter.setRenderHint(QPainter::SmoothPixmapTransform,
                          target.width() < 2 * drawn_.art.image.width());
    painter.drawImage(target, drawn_.art.image);
    if (showsMarks_) {
        painter.setOpacity(0.6);
        painter.drawImage(target, drawn_.terrain);
        painter.setOpacity(1);
        drawObjects(painter);
    }
    painter.setPen(QColor(sceneColours::error));
    painter.setBackground(Qt::black);
    painter.setBackgroundMode(Qt::OpaqueMode);
    painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, drawn_.failure);
}

/// Those that become prefabs are named, as far as there is room.
void MapPreview::drawObjects(QPainter& painter) const {
    std::set<std::string> mapped;
    for (const ObjectRule& rule : mapping_.objects) {
        if (!rule.prefab.empty()) {
            mapped.insert(rule.kind);
        }
    }
    const QTransform toWidget = placement();
    QRegion labelled;
    for (const MapLayer& layer : drawn_.level->layers) {
        for (const MapObject& object : layer.objects) {
            const std::string kind = objectKind(object, layer);
            const bool isMapped = mapped.contains(kind);
            if (!isMapped && (object.tile || object.picture)) {
                continue;
            }
            QPolygonF outline;
            for (const glm::dvec2& point : outlineOf(object)) {
                outline << toWidget.map(toQt(point + layer.offset));
            }
            const QRectF box = outline.boundingRect();
            if (!box.adjusted(-1, -1, 1, 1).intersects(rect())) {
                continue;
            }
            painter.setPen(QPen(QColor(isMapped ? sceneColours::text : sceneColours::dimText),
                                isMapped ? 2 : 1));
            if (outline.size() < 2) {
                painter.drawEllipse(box.center(), 3, 3);
            } else if (object.shape == MapShapeKind::Polyline) {
                painter.drawPolyline(outline);
            } else {
                painter.drawPolygon(outline);
            }
            QRect label({}, fontMetrics().size(Qt::TextSingleLine, toQt(kind)) + QSize(6, 0));
            label.moveCenter(QPointF(box.center().x(), box.top() - label.height() * 0.7).toPoint());
            if (box.bottom() > 0) {
                label.moveTop(std::max(label.top(), 0));
            }
            if (isMapped && !labelled.intersects(label)) {
                labelled += label;
                painter.fillRect(label, QColor(0, 0, 0, 170));
                painter.drawText(label, Qt::AlignCenter, toQt(kind));
            }
        }
    }
}

void MapPreview::wheelEvent(QWheelEvent* event) {
    const double wanted = std::clamp(zoom_ * std::exp2(event->angleDelta().y() / 360.0), 1.0, 64.0);
    const QPointF fixed = event->position() - QRectF(rect()).center();
    pan_ = wanted == 1 ? QPointF() : fixed + (pan_ - fixed) * (wanted / zoom_);
    zoom_ = wanted;
    update();
}

void MapPreview::mousePressEvent(QMouseEvent* event) {
    grip_ = event->position() - pan_;
}

void MapPreview::mouseMoveEvent(QMouseEvent* event) {
    pan_ = event->position() - grip_;
    update();
}

} // namespace gantry
