#pragma once

#include "shared/core/colour.h"
#include "shared/core/problem.h"
#include "shared/schema/value.h"

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gantry {

/// Pixels: x to the right, then y downwards, as in an image.
using PixelPair = std::array<int, 2>;

/// Part of an image, from its top left.
struct PixelRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    bool operator==(const PixelRect&) const = default;
};

/// What a tile shows, borrowed from its Tileset. Its bottom-left corner lies on its cell's, moved
/// by `offset`.
///
/// A Tile's flips turn the picture as in Tiled: `flipDiagonal` mirrors it over the line from its
/// top left to its bottom right, and the other two follow. They leave the offset as it is.
struct TilePicture {
    std::string_view image;
    PixelRect source;
    PixelPair offset{0, 0};

    bool operator==(const TilePicture&) const = default;
};

/// An image that is cut by a grid into the tiles from 0 up, row by row from the top left.
struct TileSheet {
    std::string image;
    int count = 0;
    PixelPair cut{0, 0}; ///< The size of each tile.
    int margin = 0;      ///< Around the grid.
    int spacing = 0;     ///< Between tiles.

    bool operator==(const TileSheet&) const = default;
};

struct TileFrame {
    int tile = 0; ///< Whose picture is shown.
    int milliseconds = 100;

    bool operator==(const TileFrame&) const = default;
};

/// What one tile has of its own.
struct TileDetail {
    std::string image;               ///< Empty for the sheet's.
    std::optional<PixelRect> source; ///< Without one, the tile is cut from the sheet by its index.
    PixelPair offset{0, 0};          ///< Added to the tileset's.
    std::vector<TileFrame> frames;   ///< An animation, which loops.
    Record unknown;

    bool operator==(const TileDetail&) const = default;
};

/// Tiles that can stand in for each other, for painting with random variation.
struct TileGroup {
    std::string name;
    std::vector<int> tiles;
    Record unknown;

    bool operator==(const TileGroup&) const = default;
};

/// The pictures that art layers are painted with: a sheet, single pictures, or both.
struct Tileset {
    std::string name;
    PixelPair tileSize{16, 16}; ///< The pixels that span one cell. A tile may have more or fewer.
    int columns = 8;            ///< Of the sheet, and of a palette.
    TileSheet sheet;            ///< Its count is zero where there is none.
    PixelPair offset{0, 0};
    std::optional<Colour> colourKey; ///< Pixels of this colour are transparent.
    bool smooth = false;             ///< Blends between pixels, instead of keeping pixel art crisp.
    std::map<int, TileDetail> details; ///< By index, which may leave gaps.
    std::vector<TileGroup> groups;
    Record unknown;

    /// Nothing if there is no such tile.
    std::optional<TilePicture> picture(int index) const;
    /// Of every tile, in order.
    std::vector<int> indices() const;
    bool isAnimated(int index) const;
    /// The tile whose picture `index` shows after `seconds`: itself, unless it is animated.
    int frameAt(int index, double seconds) const;
    /// The first that holds the tile, or null.
    const TileGroup* groupOf(int index) const;
    /// The reference of each image that it uses, once.
    std::vector<std::string> images() const;

    bool operator==(const Tileset&) const = default;
};

/// The tileset of every whole tile that a grid cuts from the image `image`, named after that file.
Result<Tileset> cutTileset(std::string_view image, PixelPair imageSize, PixelPair tileSize,
                           int margin = 0, int spacing = 0);

} // namespace gantry
