#pragma once

#include "editor/import/map/mapping.h"
#include "editor/ui/importing/map_sketch.h"

#include <QWidget>

#include <thread>

namespace gantry {

/// One level of a map, with the terrain and the objects that a mapping makes of it. The wheel zooms
/// and dragging pans. `map` must outlive it.
class MapPreview final : public QWidget {
public:
    explicit MapPreview(const SourceMap& map);

    void showLevel(int level);
    void showMapping(const MapMapping& mapping);
    void showMarks(bool areShown);

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    /// What takes too long to make while painting.
    struct Drawn {
        const MapLevel* level = nullptr;
        MapSketch art;
        QImage terrain;  ///< As large as the art.
        QString failure; ///< Why there is no terrain.
    };

    void redraw();
    /// From the map's pixels to the widget's.
    QTransform placement() const;
    void drawObjects(QPainter& painter) const;

    const SourceMap& map_;
    const MapLevel* level_;
    MapMapping mapping_;
    bool showsMarks_ = true;
    double zoom_ = 1;
    QPointF pan_;
    QPointF grip_;
    Drawn drawn_;
    std::jthread worker_; ///< Last, so that it ends before the rest goes.
};

} // namespace gantry
