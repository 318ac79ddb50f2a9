#include "shared/document/theme_layouts.h"

#include <algorithm>

namespace gantry {
namespace {

/// `rows` show the tiles side by side, each as three by three letters with a space after it.
ThemeLayout drawn(std::string_view name, const std::vector<std::string_view>& rows) {
    constexpr std::size_t pitch = 4;
    ThemeLayout layout{name, static_cast<int>((rows.front().size() + 1) / pitch)};
    for (std::size_t top = 0; top < rows.size(); top += 3) {
        for (std::size_t left = 0; left < rows[top].size(); left += pitch) {
            std::string tile;
            for (const std::string_view row : std::span(rows).subspan(top, 3)) {
                tile += tile.empty() ? "" : " ";
                tile += row.substr(left, 3);
            }
            layout.tiles.push_back(parseJoins(tile));
        }
    }
    return layout;
}

/// `bits` say what each step adds to a tile's number, and `sides` makes corners follow the sides.
std::optional<Joins> numbered(int number, const std::array<int, 8>& bits, bool sides) {
    Joins joins = 0;
    for (std::size_t step = 0; step < bits.size(); ++step) {
        if ((number & bits[step]) == bits[step]) {
            joins |= joinTowards(joinSteps[step]);
        }
    }
    const Joins kept = withoutLooseCorners(joins);
    return sides || kept == joins ? std::optional(kept) : std::nullopt;
}

/// Up counts 1, right 2, down 4 and left 8.
ThemeLayout sixteenByNumber() {
    ThemeLayout layout{"16 tiles, 4 × 4: by number", 4};
    for (int number = 0; number < 16; ++number) {
        layout.tiles.push_back(numbered(number, {0, 1, 0, 8, 2, 0, 4, 0}, true));
    }
    return layout;
}

/// Clockwise from up, which counts 1, as the "blob" sets are numbered.
std::optional<Joins> blob(int number) {
    return numbered(number, {128, 1, 2, 64, 4, 32, 16, 8}, false);
}

ThemeLayout blobOfSevens() {
    constexpr std::array numbers{0,   4,   92,  124, 116, 80,  0,   16,  20, 87,  223, 241, 21,
                                 64,  29,  117, 85,  71,  221, 125, 112, 31, 253, 113, 28,  127,
                                 247, 209, 23,  199, 213, 95,  255, 245, 81, 5,   84,  93,  119,
                                 215, 193, 17,  0,   1,   7,   197, 69,  68, 65};
    ThemeLayout layout{"47 tiles, 7 × 7: blob", 7};
    std::ranges::transform(numbers, std::back_inserter(layout.tiles), blob);
    // Two of the three corners that are numbered 0 are spare.
    layout.tiles[6] = layout.tiles[42] = std::nullopt;
    return layout;
}

std::vector<ThemeLayout> allLayouts() {
    // clang-format off
    return {
        drawn("9 tiles, 3 × 3: a box",
              {"... ... ...", ".## ### ##.", ".## ### ##.",
               ".## ### ##.", ".## ### ##.", ".## ### ##.",
               ".## ### ##.", ".## ### ##.", "... ... ..."}),
        drawn("16 tiles, 4 × 4: box, then strips",
              {"... ... ... ...", ".## ### ##. .#.", ".## ### ##. .#.",
               ".## ### ##. .#.", ".## ### ##. .#.", ".## ### ##. .#.",
               ".## ### ##. .#.", ".## ### ##. .#.", "... ... ... ...",
               "... ... ... ...", ".## ### ##. .#.", "... ... ... ..."}),
        drawn("16 tiles, 4 × 4: as in Godot",
              {"... ... ... ...", ".#. .## ### ##.", ".#. .## ### ##.",
               ".#. .## ### ##.", ".#. .## ### ##.", ".#. .## ### ##.",
               ".#. .## ### ##.", ".#. .## ### ##.", "... ... ... ...",
               "... ... ... ...", ".#. .## ### ##.", "... ... ... ..."}),
        sixteenByNumber(),
        drawn("47 tiles, 12 × 4: as in Godot",
              {"... ... ... ... ##. ... ... .## ... .#. ... ...",
               ".#. .## ### ##. ### ### ### ### .## ### ### ##.",
               ".#. .#. .#. .#. .#. .## ##. .#. .## ### ### ##.",

               ".#. .#. .#. .#. .#. .## ##. .#. .## .## ... ##.",
               ".#. .## ### ##. .## ### ### ##. .## ### ... ###",
               ".#. .#. .#. .#. .## ### ### ##. .## ##. ... ##.",

               ".#. .#. .#. .#. .## ### ### ##. .## ### ##. ##.",
               ".#. .## ### ##. .## ### ### ##. ### ### ### ##.",
               "... ... ... ... .#. .## ##. .#. .## ### .## ##.",

               "... ... ... ... .#. .## ##. .#. .## ### ### ##.",
               ".#. .## ### ##. ### ### ### ### .## ### ### ##.",
               "... ... ... ... ##. ... ... .## ... ... .#. ..."}),
        blobOfSevens()};
    // clang-format on
}

} // namespace

std::span<const ThemeLayout> themeLayouts() {
    static const std::vector<ThemeLayout> layouts = allLayouts();
    return layouts;
}

std::vector<ThemeTile> layOver(const ThemeLayout& layout, int first, int columns, int count) {
    const auto idOf = [&](int place) {
        return first + place / layout.columns * columns + place % layout.columns;
    };
    const int size = static_cast<int>(layout.tiles.size());
    std::vector<ThemeTile> marks;
    if (first % columns + layout.columns > columns || idOf(size - 1) >= count) {
        return marks;
    }
    for (int place = 0; place < size; ++place) {
        if (const auto joins = layout.tiles[static_cast<std::size_t>(place)]) {
            marks.push_back({.id = idOf(place), .joins = *joins});
        }
    }
    return marks;
}

void markTile(TileTheme& theme, const ThemeTile& marks) {
    std::erase_if(theme.tiles, [&](const ThemeTile& each) { return each.id == marks.id; });
    if (marks.cell != Cell::Empty) {
        const auto isLater = [&](const ThemeTile& each) { return each.id > marks.id; };
        theme.tiles.insert(std::ranges::find_if(theme.tiles, isLater), marks);
    }
}

const ThemeTile* marksOf(const TileTheme& theme, int id) {
    const auto found = std::ranges::find(theme.tiles, id, &ThemeTile::id);
    return found == theme.tiles.end() ? nullptr : &*found;
}

} // namespace gantry
