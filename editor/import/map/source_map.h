#pragma once

#include "shared/core/art_grid.h"
#include "shared/core/files.h"
#include "shared/document/tileset.h"

#include <glm/vec2.hpp>

// A map from another editor, whichever that was. Lengths are pixels, and y runs downwards from a
// level's top left, in cells as in pixels. Images are named by absolute paths, and may be missing.

namespace gantry {

/// The cells of all a Tiled map's layers together, or of one LDtk layer, empty or not.
constexpr std::size_t maxMapCells = std::size_t{1} << 27U;

enum class MapShapeKind : std::uint8_t { Rectangle, Ellipse, Point, Polygon, Polyline };

/// An image, or a part of one.
struct MapPicture {
    Path image;
    std::optional<PixelRect> source; ///< Without one, the whole image.
    std::optional<Colour> colourKey;
};

/// A thing placed freely, or a collision shape within a tile.
struct MapObject {
    /// Unique in its level, and the same when the map is read again. It becomes the entity's id.
    std::string id;
    std::string name;
    std::string type; ///< Its class, or empty.
    MapShapeKind shape = MapShapeKind::Rectangle;
    glm::dvec2 centre{0};
    glm::dvec2 size{0};
    double rotation = 0;            ///< Degrees clockwise, about `centre`.
    std::vector<glm::dvec2> points; ///< Of a polygon or a polyline: from `centre`, before rotation.
    /// What it looks like, stretched to `size`: a tile, or else a picture, or neither.
    Tile tile;
    std::optional<MapPicture> picture;
    bool flipX = false; ///< Of either.
    bool flipY = false;
    bool visible = true;
    double opacity = 1;
    std::optional<std::string> text; ///< Of one that is a piece of writing.
    /// Colours are `#rrggbb[aa]`, references to other objects are their ids, and files are as
    /// property_values.h has them.
    Record properties;
    /// The ids of the objects that its properties refer to, in order.
    std::vector<std::string> references;
};

/// What a tile means, beyond its look.
struct MapTileData {
    std::string type; ///< Its class or tag, or empty.
    Record properties;
    std::vector<MapObject> shapes; ///< For collision, from the top left of the tile's picture.
};

struct MapTileset {
    /// Its `tileSize` is not read, as that follows each layer's grid. So a sheet needs its `cut`.
    Tileset tileset;
    std::map<int, MapTileData> tiles; ///< By index.
    bool fillsCells = false;          ///< Its tiles are stretched to the grid.
};

struct MapTile {
    GridPoint cell;
    Tile tile; ///< `tileset` counts SourceMap::tilesets from 1, here and in a MapObject.
};

struct MapValue {
    GridPoint cell;
    int value = 0; ///< Not zero.
};

/// Most layers have only one of tiles, objects and a picture. Values can come with tiles.
struct MapLayer {
    std::string id;   ///< Unique in its level, and the same when the map is read again.
    std::string name; ///< `group/layer` within a group. A mapping knows a layer by this.
    // Those of the groups around it are already applied to these five.
    bool visible = true;
    double opacity = 1;
    Colour tint;
    glm::dvec2 offset{0};
    glm::dvec2 parallax{1};
    bool locked = false;
    Record properties;

    PixelPair grid{16, 16};
    /// A cell that comes again has a stack, from the back to the front. A tile's bottom-left corner
    /// lies on its cell's.
    std::vector<MapTile> tiles;
    std::vector<MapValue> values;          ///< As in an IntGrid.
    std::map<int, std::string> valueNames; ///< Those that have one.

    std::vector<MapObject> objects; ///< From the back to the front.

    std::optional<MapPicture> picture; ///< Its top left lies at `offset`.
    glm::dvec2 pictureScale{1};
    bool repeatsX = false;
    bool repeatsY = false;

    bool isTileLayer = false; ///< Makes an art layer even if it has no tiles.
};

struct MapLevel {
    std::string id;     ///< Unique in its map, and the same when the map is read again.
    std::string name;   ///< Its file is named after this.
    glm::dvec2 size{0}; ///< Its bottom-left corner becomes the level's (0, 0).
    std::optional<Colour> background;
    /// Layers with parallax lie at their offsets when the middle of the view is here.
    glm::dvec2 parallaxOrigin{0};
    Record properties;
    std::vector<MapLayer> layers; ///< From the back to the front.
};

struct SourceMap {
    Path file;
    PixelPair grid{16, 16};           ///< The usual size of a cell.
    std::vector<MapTileset> tilesets; ///< At most Tile::maxTilesets.
    std::vector<MapLevel> levels;
    Problems warnings; ///< Whatever the reader could not carry over.
    /// The content of images that have no file, by the paths that stand for them.
    std::map<Path, std::string> embeddedImages;
};

} // namespace gantry
