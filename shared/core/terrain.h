#pragma once

#include "shared/core/chunk_grid.h"
#include "shared/core/geometry.h"

#include <array>
#include <cstdint>
#include <optional>

namespace gantry {

/// What a terrain cell means. How it looks is derived from this and its neighbours.
enum class Cell : std::uint8_t { Empty, Solid, OneWay, SlopeRight, SlopeLeft, Ladder, Hazard };

/// The letter that stands for a cell in a level file.
char cellLetter(Cell cell);
std::optional<Cell> cellFromLetter(char letter);

/// Whether a cell lies within the world's reach.
bool isInWorld(GridPoint cell);

/// A square of cells. Terrains share chunks, and one that is shared never changes, so holding a
/// pointer and comparing it later tells whether its cells were edited.
struct Chunk {
    static constexpr int sideBits = 5;
    static constexpr int side = 1 << sideBits;

    std::array<Cell, std::size_t{side} * side> cells{};
    int filled = 0; ///< How many cells are not empty.

    static GridPoint holding(GridPoint cell) { return {cell.x >> sideBits, cell.y >> sideBits}; }
    /// Takes world or chunk-local coordinates alike.
    static std::size_t indexOf(GridPoint cell) {
        return static_cast<std::size_t>((cell.y & (side - 1)) << sideBits | (cell.x & (side - 1)));
    }

    Cell at(GridPoint cell) const { return cells[indexOf(cell)]; }
    bool operator==(const Chunk&) const = default;
};

using ChunkPtr = std::shared_ptr<const Chunk>;

/// An unbounded, sparse grid of cells.
class Terrain : public ChunkGrid<Chunk> {
public:
    Cell at(GridPoint cell) const;
    void set(GridPoint cell, Cell value);

    std::size_t cellCount() const;
    /// The box around every cell that is not empty.
    std::optional<Box> bounds() const;

    /// Calls `visit(GridPoint, Cell)` for each cell that is not empty from `low` to `high`, both
    /// included. Open space costs one look-up for each column of chunks.
    template <class Visit>
    void eachCell(GridPoint low, GridPoint high, Visit visit) const;
};

constexpr Box cellBox(GridPoint cell) {
    const Vec2 corner{Fixed::fromInt(cell.x), Fixed::fromInt(cell.y)};
    return {corner, corner + Vec2{1_fx, 1_fx}};
}

template <class Visit>
void Terrain::eachCell(GridPoint low, GridPoint high, Visit visit) const {
    const GridPoint first = Chunk::holding(low);
    const GridPoint last = Chunk::holding(high);
    for (int column = first.x; column <= last.x; ++column) {
        auto entry = chunks().lower_bound({column, first.y});
        for (; entry != chunks().end() && entry->first <= GridPoint{column, last.y}; ++entry) {
            const GridPoint corner{column * Chunk::side, entry->first.y * Chunk::side};
            const int right = std::min(high.x, corner.x + Chunk::side - 1);
            const int top = std::min(high.y, corner.y + Chunk::side - 1);
            for (int y = std::max(low.y, corner.y); y <= top; ++y) {
                for (int x = std::max(low.x, corner.x); x <= right; ++x) {
                    if (const Cell cell = entry->second->at({x, y}); cell != Cell::Empty) {
                        visit(GridPoint{x, y}, cell);
                    }
                }
            }
        }
    }
}

} // namespace gantry
