#include "shared/scene/auto_tiler.h"

#include "shared/scene/dice.h"

#include <limits>

namespace gantry {
namespace {

bool isSlope(Cell cell) {
    return cell == Cell::SlopeRight || cell == Cell::SlopeLeft;
}

/// Whether `other`, which is a `step` away, has ground against the cell or its corner.
bool isGroundAt(Cell other, GridPoint step) {
    if (!isSlope(other)) {
        return other == Cell::Solid;
    }
    const int lowSide = other == Cell::SlopeRight ? 1 : -1;
    return step.y > 0 || (step.x != 0 && (step.y < 0 || step.x != lowSide));
}

bool isJoined(Cell cell, Cell other, GridPoint step) {
    switch (cell) {
    case Cell::OneWay:
        return step.y == 0 && (other == cell || isGroundAt(other, step));
    case Cell::Ladder:
        return step.x == 0 && other == cell;
    case Cell::Hazard:
        return other == cell;
    default:
        return isGroundAt(other, step);
    }
}

/// A wrong top shows most, since that is where things stand. No number of corners outweighs a side.
int costOf(GridPoint step) {
    if (step.x != 0 && step.y != 0) {
        return 1;
    }
    return step.y > 0 ? 20 : step.y == 0 ? 8 : 6;
}

int distanceBetween(Joins one, Joins other) {
    int distance = 0;
    for (const GridPoint step : joinSteps) {
        distance += ((one ^ other) & joinTowards(step)) != 0 ? costOf(step) : 0;
    }
    return distance;
}

Joins mirrored(Joins joins) {
    Joins result = 0;
    for (const GridPoint step : joinSteps) {
        result |= (joins & joinTowards(step)) != 0 ? joinTowards({-step.x, step.y}) : Joins{0};
    }
    return result;
}

} // namespace

Joins joinsAt(const CellReader& cells, GridPoint place) {
    const Cell cell = cells(place);
    Joins joins = 0;
    for (const GridPoint step : joinSteps) {
        if (isJoined(cell, cells({place.x + step.x, place.y + step.y}), step)) {
            joins |= joinTowards(step);
        }
    }
    return withoutLooseCorners(joins);
}

Tile AutoTiler::tileAt(const CellReader& cells, GridPoint place) {
    const Cell cell = cells(place);
    if (cell == Cell::Empty) {
        return {};
    }
    const Joins joins = joinsAt(cells, place);
    const bool isMirrored = isSlope(cell) && nearest(cell, joins).empty();
    const Cell opposite = cell == Cell::SlopeLeft ? Cell::SlopeRight : Cell::SlopeLeft;
    const auto& choices = isMirrored ? nearest(opposite, mirrored(joins)) : nearest(cell, joins);
    int total = 0;
    for (const ThemeTile* choice : choices) {
        total = std::min(total + choice->weight, std::numeric_limits<int>::max() / 2);
    }
    int left = choices.size() > 1 ? Dice::at({place.x, place.y}).between(0, total - 1) : 0;
    for (const ThemeTile* choice : choices) {
        left -= choice->weight;
        if (left < 0) {
            return {.tileset = 1,
                    .index = static_cast<std::uint32_t>(choice->id) & Tile::maxIndex,
                    .flipX = isMirrored};
        }
    }
    return {};
}

ArtChunkPtr AutoTiler::tilesOf(const CellReader& cells, GridPoint place) {
    ArtChunk::Plane plane{};
    for (int y = 0; y < Chunk::side; ++y) {
        for (int x = 0; x < Chunk::side; ++x) {
            plane[Chunk::indexOf({x, y})] =
                tileAt(cells, {place.x * Chunk::side + x, place.y * Chunk::side + y});
        }
    }
    return plane == ArtChunk::Plane{} ? nullptr : std::make_shared<ArtChunk>(ArtChunk{{plane}});
}

const std::vector<const ThemeTile*>& AutoTiler::nearest(Cell cell, Joins joins) {
    const auto [entry, isNew] = nearest_.try_emplace({cell, joins});
    std::vector<const ThemeTile*>& best = entry->second;
    if (!isNew) {
        return best;
    }
    // Of two sets of marks that are as near, only one is used, or an edge would be a patchwork.
    std::pair<int, Joins> least{std::numeric_limits<int>::max(), 0};
    for (const ThemeTile& tile : theme_->tiles) {
        const Joins marks = withoutLooseCorners(tile.joins);
        const std::pair rank(distanceBetween(marks, joins), marks);
        if (tile.cell != cell || rank > least) {
            continue;
        }
        if (rank < least) {
            least = rank;
            best.clear();
        }
        best.push_back(&tile);
    }
    return best;
}

} // namespace gantry
