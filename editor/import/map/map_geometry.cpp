#include "editor/import/map/map_geometry.h"

#include <cmath>

namespace gantry {

glm::dvec2 turned(glm::dvec2 point, double degrees) {
    const double sine = std::sin(glm::radians(degrees));
    const double cosine = std::cos(glm::radians(degrees));
    return {point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
}

MapArea areaAround(std::span<const glm::dvec2> points) {
    MapArea area = points.empty() ? MapArea{} : MapArea{points.front(), points.front()};
    for (const glm::dvec2& point : points) {
        area = area.united({point, point});
    }
    return area;
}

std::vector<glm::dvec2> outlineOf(const MapObject& object) {
    constexpr int ellipseSides = 24;
    const glm::dvec2 half = object.size / 2.0;
    std::vector<glm::dvec2> points = object.points;
    if (object.shape == MapShapeKind::Ellipse) {
        for (int side = 0; side < ellipseSides; ++side) {
            points.push_back(half * turned({1, 0}, 360.0 * side / ellipseSides));
        }
    } else if (points.empty()) {
        points = {-half, {half.x, -half.y}, half, {-half.x, half.y}};
    }
    for (glm::dvec2& point : points) {
        point = object.centre + turned(point, object.rotation);
    }
    return points;
}

MapArea areaOfTile(const SourceMap& map, PixelPair grid, const MapTile& tile) {
    const MapTileset& tileset = map.tilesets.at(tile.tile.tileset - 1U);
    glm::dvec2 size = toVector(grid);
    glm::dvec2 corner = glm::dvec2(tile.cell.x, tile.cell.y + 1) * size;
    const auto picture = tileset.tileset.picture(tile.tile.index);
    if (picture && !tileset.fillsCells) {
        size = sizeOf(picture->source);
        size = tile.tile.flipDiagonal ? glm::dvec2(size.y, size.x) : size;
        corner += toVector(picture->offset);
    }
    return {{corner.x, corner.y - size.y}, {corner.x + size.x, corner.y}};
}

const MapTileData* dataOf(const SourceMap& map, Tile tile) {
    if (!tile) {
        return nullptr;
    }
    const auto& tiles = map.tilesets.at(tile.tileset - 1U).tiles;
    const auto found = tiles.find(tile.index);
    return found == tiles.end() ? nullptr : &found->second;
}

Colour multiplied(Colour one, Colour other) {
    const auto times = [](int first, int second) {
        return static_cast<std::uint8_t>((first * second + 127) / 255);
    };
    return {times(one.red, other.red), times(one.green, other.green), times(one.blue, other.blue),
            times(one.alpha, other.alpha)};
}

} // namespace gantry
