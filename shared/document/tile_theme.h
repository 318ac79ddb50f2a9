#pragma once

#include "shared/core/cell_names.h"
#include "shared/core/terrain.h"
#include "shared/schema/value.h"

#include <string>
#include <string_view>
#include <vector>

namespace gantry {

/// Which of its eight neighbours a cell is joined to: a bit for each of `joinSteps`.
using Joins = std::uint8_t;

/// From a cell to each neighbour, in reading order from the top left.
constexpr std::array<GridPoint, 8> joinSteps{
    {{-1, 1}, {0, 1}, {1, 1}, {-1, 0}, {1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

/// Zero for the cell itself.
constexpr Joins joinTowards(GridPoint step) {
    for (std::size_t bit = 0; bit < joinSteps.size(); ++bit) {
        if (joinSteps[bit] == step) {
            return static_cast<Joins>(1U << bit);
        }
    }
    return 0;
}

/// Without the corners whose two sides are not both joined, which no tile shows. 47 values remain.
Joins withoutLooseCorners(Joins joins);

/// Three rows of three from the top, with `#` for what is joined: `... .## .##`.
std::string formatJoins(Joins joins);
std::optional<Joins> parseJoins(std::string_view text);

/// What one tile of a tileset stands for.
struct ThemeTile {
    static constexpr int maxWeight = 1000;

    int id = 0;
    Cell cell = Cell::Solid;
    Joins joins = 0;
    int weight = 1; ///< Its share of the cells, among the tiles that are marked alike.
    Record unknown;

    bool operator==(const ThemeTile&) const = default;
};

/// A look for terrain that is made of a tileset's tiles.
struct TileTheme {
    std::string name;
    std::string tileset;
    std::vector<ThemeTile> tiles;
    Record unknown;

    /// Whether such cells get a picture. A slope can be the mirror image of the other.
    bool draws(Cell cell) const;

    bool operator==(const TileTheme&) const = default;
};

/// Whether a level's theme is a file, and not one of the built-in names.
bool namesThemeFile(std::string_view theme);

} // namespace gantry
