#pragma once

#include "editor/import/map/map_geometry.h"

#include <QImage>

#include <stop_token>

namespace gantry {

/// A level of a map as its own editor shows it, without parallax.
struct MapSketch {
    QImage image;
    QRectF area; ///< What the image covers, in the map's pixels.
};

/// Large levels come scaled down. Safe on any thread; once asked to stop, it leaves the rest out.
MapSketch sketchOf(const SourceMap& map, const MapLevel& level, const std::stop_token& stop);

inline QPointF toQt(glm::dvec2 point) {
    return {point.x, point.y};
}

inline QRectF toQt(const MapArea& area) {
    return {toQt(area.min), toQt(area.max)};
}

} // namespace gantry
