#pragma once

#include "editor/import/map/source_map.h"

// What a map's layers and objects mean in play. A mapping has a row for everything in the map that
// could mean something, so a dialog shows the rows and changes only `cell` and `prefab`.

namespace gantry {

/// Where two rules cover a cell and both give terrain, the later kind wins.
enum class TerrainSource : std::uint8_t {
    Tiles,      ///< Every tile of a layer.
    TileShapes, ///< Its tiles that have collision shapes. For Solid, a sloping shape is a slope.
    TileType,   ///< Its tiles of the class `name`.
    Value,      ///< Its cells with the IntGrid value whose number is `name`.
    Shapes,     ///< The areas of its objects of the kind `name`. Slopes are found here too.
};

struct TerrainRule {
    TerrainSource source = TerrainSource::Tiles;
    std::string layer;
    std::string name;
    Cell cell = Cell::Empty; ///< Empty makes no terrain.
    std::string label;       ///< For people: `Collisions: value 2 (ladder)`.
    std::size_t count = 0;   ///< Of tiles, cells or objects, in all levels.
};

struct ObjectRule {
    std::string kind;   ///< As objectKind() gives it.
    std::string prefab; ///< Empty makes a plain entity, which keeps the object's look.
    std::size_t count = 0;
};

struct MapMapping {
    /// How many pixels across one unit of the level is. Terrain has cells of this size.
    double pixelsPerUnit = 16;
    std::vector<TerrainRule> terrain;
    std::vector<ObjectRule> objects;
};

/// What a mapping knows an object by: its type, or else its name, or else "Text" for a piece
/// of writing, or else its layer's name.
std::string objectKind(const MapObject& object, const MapLayer& layer);

/// What a mapping knows a tile by: its class, or else a property such as `collides`, or nothing.
std::string tileKind(const MapTileData& tile);

/// Every row that `map` calls for, filled in from names, shapes and properties.
MapMapping guessMapping(const SourceMap& map);

} // namespace gantry
