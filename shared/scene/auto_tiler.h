#pragma once

#include "shared/core/art_grid.h"
#include "shared/document/tile_theme.h"

#include <functional>

namespace gantry {

using CellReader = std::function<Cell(GridPoint)>;

/// The neighbours that the look of a cell runs on into.
Joins joinsAt(const CellReader& cells, GridPoint place);

/// Chooses a theme's tiles for terrain. They are all of the tileset 1.
class AutoTiler {
public:
    /// `theme` must outlive it.
    explicit AutoTiler(const TileTheme& theme) : theme_(&theme) {}

    /// One of those whose marks are nearest to what is around the cell, and always the same one in
    /// the same place. No tile, if the theme has none for that kind of cell.
    Tile tileAt(const CellReader& cells, GridPoint place);

    /// The tiles of the chunk at `place`, or null if it has none.
    ArtChunkPtr tilesOf(const CellReader& cells, GridPoint place);

private:
    const std::vector<const ThemeTile*>& nearest(Cell cell, Joins joins);

    const TileTheme* theme_;
    std::map<std::pair<Cell, Joins>, std::vector<const ThemeTile*>> nearest_;
};

} // namespace gantry
