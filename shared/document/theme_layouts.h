#pragma once

#include "shared/document/tile_theme.h"

#include <span>

namespace gantry {

/// A usual arrangement of the solid tiles on a sheet.
struct ThemeLayout {
    std::string_view name;
    int columns = 0;
    /// Row by row from the top left. Nothing stands for a tile that is not used.
    std::vector<std::optional<Joins>> tiles;

    int rows() const { return static_cast<int>(tiles.size()) / columns; }
};

std::span<const ThemeLayout> themeLayouts();

/// The marks of `layout` when its top left lies on the tile `first` of a sheet. Empty if it would
/// reach off the sheet.
std::vector<ThemeTile> layOver(const ThemeLayout& layout, int first, int columns, int count);

/// Replaces those of the tile `marks.id` with `marks`, which must not lie in `theme`. With
/// Cell::Empty the tile has none afterwards.
void markTile(TileTheme& theme, const ThemeTile& marks);

/// Null if it has no marks.
const ThemeTile* marksOf(const TileTheme& theme, int id);

} // namespace gantry
