#include "shared/document/tile_theme.h"

#include "shared/core/text.h"

#include <algorithm>

namespace gantry {

Joins withoutLooseCorners(Joins joins) {
    for (const GridPoint step : joinSteps) {
        const int sides = joinTowards({step.x, 0}) | joinTowards({0, step.y});
        if ((joins & sides) != sides) {
            joins &= static_cast<Joins>(~joinTowards(step));
        }
    }
    return joins;
}

std::string formatJoins(Joins joins) {
    std::string text;
    for (int y = 1; y >= -1; --y) {
        for (int x = -1; x <= 1; ++x) {
            text += (x == 0 && y == 0) || (joins & joinTowards({x, y})) != 0 ? '#' : '.';
        }
        text += y > -1 ? " " : "";
    }
    return text;
}

std::optional<Joins> parseJoins(std::string_view text) {
    constexpr std::size_t rowLength = 4;
    Joins joins = 0;
    for (const GridPoint step : joinSteps) {
        const std::size_t place = static_cast<std::size_t>(1 - step.y) * rowLength + (step.x + 1);
        if (place < text.size() && text[place] == '#') {
            joins |= joinTowards(step);
        }
    }
    return formatJoins(joins) == text ? std::optional(joins) : std::nullopt;
}

bool TileTheme::draws(Cell cell) const {
    const auto isSlope = [](Cell kind) {
        return kind == Cell::SlopeLeft || kind == Cell::SlopeRight;
    };
    return std::ranges::any_of(tiles, [&](const ThemeTile& tile) {
        return tile.cell == cell || (isSlope(tile.cell) && isSlope(cell));
    });
}

bool namesThemeFile(std::string_view theme) {
    return lowerCase(theme).ends_with(".json");
}

} // namespace gantry
