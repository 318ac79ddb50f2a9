#include "shared/core/terrain.h"

#include "shared/core/units.h"

#include <string_view>

namespace gantry {
namespace {

/// In the order of Cell's values.
constexpr std::string_view letters = ".#-RLH^";

} // namespace

char cellLetter(Cell cell) {
    return letters[static_cast<std::size_t>(cell)];
}

std::optional<Cell> cellFromLetter(char letter) {
    const std::size_t index = letters.find(letter);
    return index == std::string_view::npos ? std::nullopt : std::optional(static_cast<Cell>(index));
}

bool isInWorld(GridPoint cell) {
    return cell.x >= -worldReach && cell.x < worldReach && cell.y >= -worldReach &&
           cell.y < worldReach;
}

Cell Terrain::at(GridPoint cell) const {
    const auto entry = chunks().find(Chunk::holding(cell));
    return entry == chunks().end() ? Cell::Empty : entry->second->at(cell);
}

void Terrain::set(GridPoint cell, Cell value) {
    const Cell old = at(cell);
    if (old == value) {
        return;
    }
    Chunk& own = ownChunk(Chunk::holding(cell));
    own.cells[Chunk::indexOf(cell)] = value;
    own.filled += static_cast<int>(old == Cell::Empty) - static_cast<int>(value == Cell::Empty);
    if (own.filled == 0) {
        setChunk(Chunk::holding(cell), nullptr);
    }
}

std::size_t Terrain::cellCount() const {
    std::size_t count = 0;
    for (const auto& [place, chunk] : chunks()) {
        count += static_cast<std::size_t>(chunk->filled);
    }
    return count;
}

std::optional<Box> Terrain::bounds() const {
    std::optional<Box> result;
    for (const auto& [place, chunk] : chunks()) {
        const GridPoint low{place.x * Chunk::side, place.y * Chunk::side};
        const GridPoint high{low.x + Chunk::side - 1, low.y + Chunk::side - 1};
        if (result && result->united(cellBox(low)).united(cellBox(high)) == *result) {
            continue;
        }
        eachCell(low, high, [&](GridPoint cell, Cell) {
            result = result.value_or(cellBox(cell)).united(cellBox(cell));
        });
    }
    return result;
}

} // namespace gantry
