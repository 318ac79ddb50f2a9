#pragma once

#include "editor/model/layer_cells.h"
#include "shared/document/tileset.h"

#include <span>

namespace gantry {

/// A rectangle of terrain or of tiles that belongs to no layer: what a brush paints, and what the
/// clipboard holds. Its empty cells leave what is under them.
struct Stamp {
    GridPoint size{1, 1};
    LayerCells cells;                  ///< From (0, 0), which is the bottom left.
    std::vector<std::string> tilesets; ///< The references that `Tile::tileset` counts.

    bool empty() const { return cells.empty(); }
    bool isArt() const { return !cells.art.chunks().empty(); }
    bool isSingle() const { return size == GridPoint{1, 1}; }
    /// The cells that are not empty, row by row from the top left.
    std::vector<CellContent> contents() const;
    /// Empty if the tile counts a tileset that is not listed.
    std::string tilesetOf(Tile tile) const;

    bool operator==(const Stamp&) const = default;
};

Stamp terrainStamp(Cell cell);

/// `indices` run row by row from the top left, `columns` to a row. A negative one leaves a gap.
Stamp tileStamp(const std::string& tileset, std::span<const int> indices, int columns);

/// It lists only the tilesets that it uses.
Stamp stampOf(const Document& document, const Layer& layer, const CellRange& range);

/// Of the tiles that it has from that tileset, row by row from the top left.
std::vector<int> indicesIn(const Stamp& stamp, const std::string& tileset);

/// The same cells, with their tiles counted in `tilesets`, to which any that are new are added.
/// Fails if that would make more than one layer can have.
Result<LayerCells> countedIn(std::vector<std::string>& tilesets, const Stamp& stamp);

enum class Turn : std::uint8_t { FlipAcross, FlipUp, Clockwise, Anticlockwise };

/// Tiles turn with their cells. Terrain has no upside-down slopes, so those stay on the floor.
Stamp turned(const Stamp& stamp, Turn turn);

/// A stamp of one tile becomes the row of all in that tile's group, flipped alike. Any other stamp
/// stays as it is.
Stamp withItsGroup(const Stamp& stamp, const Tileset& tileset);

/// The text of a level with just this in it, so that another editor, or a person, can read it.
std::string writeStamp(const Stamp& stamp);
/// Nothing unless the text is such a level.
std::optional<Stamp> readStamp(std::string text);

} // namespace gantry
