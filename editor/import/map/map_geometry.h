#pragma once

#include "editor/import/map/source_map.h"

#include <glm/glm.hpp>

#include <span>

namespace gantry {

/// A rectangle, in pixels or in a level's units.
struct MapArea {
    glm::dvec2 min{0};
    glm::dvec2 max{0};

    glm::dvec2 size() const { return max - min; }
    glm::dvec2 centre() const { return (min + max) / 2.0; }
    MapArea united(const MapArea& other) const {
        return {glm::min(min, other.min), glm::max(max, other.max)};
    }
    /// Touching is not enough.
    bool overlaps(const MapArea& other) const {
        return min.x < other.max.x && other.min.x < max.x && min.y < other.max.y &&
               other.min.y < max.y;
    }
};

/// From a map's pixels to a level's units.
struct MapFrame {
    double pixelsPerUnit = 16;
    double floor = 0; ///< The pixel row that is the level's y = 0.

    glm::dvec2 toLevel(glm::dvec2 pixel) const {
        return glm::dvec2(pixel.x, floor - pixel.y) / pixelsPerUnit;
    }
    MapArea toLevel(const MapArea& pixels) const {
        return {toLevel(glm::dvec2(pixels.min.x, pixels.max.y)),
                toLevel(glm::dvec2(pixels.max.x, pixels.min.y))};
    }
};

inline glm::dvec2 toVector(PixelPair pair) {
    return {pair[0], pair[1]};
}

inline glm::dvec2 sizeOf(const PixelRect& rect) {
    return {rect.width, rect.height};
}

/// Clockwise, where y runs downwards.
glm::dvec2 turned(glm::dvec2 point, double degrees);

MapArea areaAround(std::span<const glm::dvec2> points);

/// The corners of an object's shape, or the points of its line, as it is placed and turned.
std::vector<glm::dvec2> outlineOf(const MapObject& object);

/// The pixels that a tile's picture covers, before its layer's offset.
MapArea areaOfTile(const SourceMap& map, PixelPair grid, const MapTile& tile);

/// Null where the tile has none.
const MapTileData* dataOf(const SourceMap& map, Tile tile);

Colour multiplied(Colour one, Colour other);

} // namespace gantry
