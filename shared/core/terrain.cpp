#include "shared/core/terrain.h"

#include "shared/core/units.h"

#include <algorithm>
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
    const auto entry = chunks_.find(Chunk::holding(cell));
    return entry == chunks_.end() ? Cell::Empty : entry->second->at(cell);
}

void Terrain::set(GridPoint cell, Cell value) {
    const Cell old = at(cell);
    if (old == value) {
        return;
    }
    ChunkPtr& slot = chunks_[Chunk::holding(cell)];
    if (slot.use_count() != 1) {
        slot = slot ? std::make_shared<Chunk>(*slot) : std::make_shared<Chunk>();
    }
    // Every chunk was made mutable just above, and nobody else holds this one.
    const auto chunk = std::const_pointer_cast<Chunk>(slot);
    chunk->cells[Chunk::indexOf(cell)] = value;
    chunk->filled += static_cast<int>(old == Cell::Empty) - static_cast<int>(value == Cell::Empty);
    if (chunk->filled == 0) {
        chunks_.erase(Chunk::holding(cell));
    }
}

ChunkPtr Terrain::chunk(GridPoint place) const {
    const auto entry = chunks_.find(place);
    return entry == chunks_.end() ? nullptr : entry->second;
}

void Terrain::setChunk(GridPoint place, ChunkPtr chunk) {
    if (chunk) {
        chunks_[place] = std::move(chunk);
    } else {
        chunks_.erase(place);
    }
}

std::size_t Terrain::cellCount() const {
    std::size_t count = 0;
    for (const auto& [place, chunk] : chunks_) {
        count += static_cast<std::size_t>(chunk->filled);
    }
    return count;
}

std::optional<Box> Terrain::bounds() const {
    std::optional<Box> result;
    for (const auto& [place, chunk] : chunks_) {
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

bool Terrain::operator==(const Terrain& other) const {
    return std::ranges::equal(chunks_, other.chunks_, [](const auto& left, const auto& right) {
        return left.first == right.first && *left.second == *right.second;
    });
}

} // namespace gantry
