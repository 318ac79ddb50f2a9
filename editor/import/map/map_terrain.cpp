#include "editor/import/map/map_terrain.h"

#include "editor/import/map/cell_painter.h"
#include "shared/core/units.h"

#include <algorithm>
#include <cmath>

namespace gantry {
namespace {

using Points = std::vector<glm::dvec2>;

bool isOnGrid(const MapArea& area) {
    const glm::dvec4 edges(area.min, area.max);
    return glm::all(glm::lessThan(glm::abs(edges - glm::round(edges)), glm::dvec4(gridSlack)));
}

/// The squares of 16 cells that `area` touches, or none if they are many.
std::vector<GridPoint> patchesOf(const MapArea& area) {
    constexpr double side = 16;
    constexpr double most = 64;
    const glm::dvec2 low = glm::floor(area.min / side);
    const glm::dvec2 count = glm::floor(area.max / side) - low + 1.0;
    std::vector<GridPoint> patches;
    if (count.x * count.y <= most && glm::length(low) <= worldReach) {
        for (int y = 0; y < cellOf(count.y); ++y) {
            for (int x = 0; x < cellOf(count.x); ++x) {
                patches.push_back({cellOf(low.x) + x, cellOf(low.y) + y});
            }
        }
    }
    return patches;
}

class TerrainMaker {
public:
    TerrainMaker(const SourceMap& map, const MapLevel& level, const MapFrame& frame)
        : map_(map), frame_(frame), painter_(made_.cells, frame.toLevel(level.size).x / 2) {}

    /// `cells` is by the rule's name.
    void paint(TerrainSource source, const MapLayer& layer,
               const std::map<std::string, Cell>& cells) {
        const auto cellFor = [&](const std::string& name) {
            const auto found = cells.find(name);
            return found == cells.end() ? Cell::Empty : found->second;
        };
        if (source == TerrainSource::Value) {
            for (const MapValue& value : layer.values) {
                const glm::dvec2 corner(value.cell.x, value.cell.y);
                const glm::dvec2 grid = toVector(layer.grid);
                fill(layer, {corner * grid, (corner + 1.0) * grid},
                     cellFor(std::to_string(value.value)));
            }
        } else if (source == TerrainSource::Shapes) {
            for (const MapObject& object : layer.objects) {
                paintObject(layer, object, cellFor(objectKind(object, layer)));
            }
        } else {
            for (const MapTile& tile : layer.tiles) {
                const MapTileData* data = dataOf(map_, tile.tile);
                if (source == TerrainSource::Tiles) {
                    fill(layer, areaOfTile(map_, layer.grid, tile), cellFor(""));
                } else if (data && source == TerrainSource::TileType) {
                    fill(layer, areaOfTile(map_, layer.grid, tile), cellFor(tileKind(*data)));
                } else if (data) {
                    paintShapesOf(layer, tile, *data, cellFor(""));
                }
            }
        }
    }

    Result<MapTerrain> finish() {
        if (auto problem = painter_.failure()) {
            problem->remedy = "Split the map into smaller ones, or map less of it to terrain.";
            problem->file = map_.file.string();
            return fail(*problem);
        }
        return std::move(made_);
    }

private:
    void fill(const MapLayer& layer, const MapArea& pixels, Cell cell) {
        if (cell != Cell::Empty) {
            painter_.box(
                frame_.toLevel(MapArea{pixels.min + layer.offset, pixels.max + layer.offset}),
                cell);
        }
    }

    void paintShapesOf(const MapLayer& layer, const MapTile& placed, const MapTileData& data,
                       Cell cell) {
        const Tile tile = placed.tile;
        const auto picture = map_.tilesets.at(tile.tileset - 1U).tileset.picture(tile.index);
        if (!picture) {
            return;
        }
        const MapArea area = areaOfTile(map_, layer.grid, placed);
        for (const MapObject& shape : data.shapes) {
            Points points = outlineOf(shape);
            for (glm::dvec2& point : points) {
                glm::dvec2 share = point / sizeOf(picture->source);
                share = tile.flipDiagonal ? glm::dvec2(share.y, share.x) : share;
                share = glm::mix(share, 1.0 - share, glm::bvec2(tile.flipX, tile.flipY));
                point = frame_.toLevel(layer.offset + area.min + share * area.size());
            }
            if (shape.shape != MapShapeKind::Point) {
                painter_.shape(points, shape.shape == MapShapeKind::Polyline, cell,
                               CellPainter::Slopes::CutSolid);
            }
        }
    }

    void paintObject(const MapLayer& layer, const MapObject& object, Cell cell) {
        if (cell == Cell::Empty || object.shape == MapShapeKind::Point) {
            return;
        }
        Points points = outlineOf(object);
        for (glm::dvec2& point : points) {
            point = frame_.toLevel(layer.offset + point);
        }
        const MapArea area = areaAround(points);
        const bool isLine = object.shape == MapShapeKind::Polyline;
        const bool hasBulk = std::min(area.size().x, area.size().y) > gridSlack;
        if (cell == Cell::Solid && !isLine && hasBulk && isBox(points) && !isOnGrid(area)) {
            made_.boxes.add(object.id, area);
        } else {
            painter_.shape(points, isLine, cell, CellPainter::Slopes::SpareSolid);
        }
    }

    const SourceMap& map_;
    const MapFrame& frame_;
    MapTerrain made_;
    CellPainter painter_;
};

} // namespace

void MapBoxes::add(const std::string& id, const MapArea& area) {
    byId_[id] = area;
    const std::vector<GridPoint> patches = patchesOf(area);
    if (patches.empty()) {
        large_.push_back(area);
    }
    for (const GridPoint& patch : patches) {
        byPatch_[patch].push_back(area);
    }
}

bool MapBoxes::overlap(const MapArea& area) const {
    const auto overlaps = [&](const MapArea& box) { return box.overlaps(area); };
    const std::vector<GridPoint> patches = patchesOf(area);
    if (patches.empty()) {
        return std::ranges::any_of(byId_, [&](const auto& box) { return overlaps(box.second); });
    }
    return std::ranges::any_of(large_, overlaps) ||
           std::ranges::any_of(patches, [&](const GridPoint& patch) {
               const auto near = byPatch_.find(patch);
               return near != byPatch_.end() && std::ranges::any_of(near->second, overlaps);
           });
}

bool MapTerrain::blocks(const MapArea& area) const {
    const MapArea core{area.min + 1e-3, area.max - 1e-3};
    bool found = boxes.overlap(core);
    cells.eachCell({cellOf(core.min.x), cellOf(core.min.y)},
                   {cellOf(core.max.x), cellOf(core.max.y)}, [&](GridPoint, Cell cell) {
                       found = found || cell == Cell::Solid || cell == Cell::SlopeLeft ||
                               cell == Cell::SlopeRight;
                   });
    return found;
}

Result<MapTerrain> makeTerrain(const SourceMap& map, const MapLevel& level,
                               const MapMapping& mapping, const MapFrame& frame) {
    std::map<TerrainSource, std::map<std::string, std::map<std::string, Cell>>> chosen;
    for (const TerrainRule& rule : mapping.terrain) {
        if (rule.cell != Cell::Empty) {
            chosen[rule.source][rule.layer][rule.name] = rule.cell;
        }
    }
    TerrainMaker maker(map, level, frame);
    for (const auto& [source, layers] : chosen) {
        for (const MapLayer& layer : level.layers) {
            if (const auto cells = layers.find(layer.name); cells != layers.end()) {
                maker.paint(source, layer, cells->second);
            }
        }
    }
    return maker.finish();
}

std::vector<glm::dvec2> standingPlaces(const MapTerrain& terrain, const MapArea& bounds) {
    constexpr double room = 2;
    std::vector<glm::dvec2> places;
    const auto offer = [&](glm::dvec2 foot) {
        if (foot.y + room <= bounds.max.y && foot.x > bounds.min.x && foot.x < bounds.max.x &&
            !terrain.blocks({foot - glm::dvec2(0.5, 0), foot + glm::dvec2(0.5, room)})) {
            places.push_back(foot);
        }
    };
    terrain.cells.eachCell({cellOf(bounds.min.x), cellOf(bounds.min.y)},
                           {cellOf(bounds.max.x), cellOf(bounds.max.y)},
                           [&](GridPoint at, Cell cell) {
                               if ((cell == Cell::Solid || cell == Cell::OneWay) &&
                                   terrain.cells.at({at.x, at.y + 1}) == Cell::Empty) {
                                   offer({at.x + 0.5, at.y + 1});
                               }
                           });
    for (const auto& [id, box] : terrain.boxes.byId()) {
        offer({box.centre().x, box.max.y});
    }
    std::ranges::sort(places, {}, [](glm::dvec2 foot) { return std::pair(foot.x, foot.y); });
    return places;
}

} // namespace gantry
