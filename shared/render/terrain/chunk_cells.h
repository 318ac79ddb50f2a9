#pragma once

#include "shared/core/terrain.h"

#include <glm/glm.hpp>

#include <array>

namespace gantry {

/// A chunk and the eight around it, which is all that its look depends on. Holding them keeps them
/// from changing, so two equal neighbourhoods look the same.
struct Neighbourhood {
    GridPoint place;                ///< Of the middle chunk.
    std::array<ChunkPtr, 9> chunks; ///< Row by row from the bottom left; null where empty.

    static Neighbourhood around(const Terrain& terrain, GridPoint place);

    auto operator<=>(const Neighbourhood&) const = default;
};

/// A chunk's cells with a border of its neighbours', counted from the chunk's bottom left.
class ChunkCells {
public:
    /// How far the border reaches, and how deep into a mass the light does.
    static constexpr int border = 4;

    explicit ChunkCells(const Neighbourhood& neighbourhood);

    Cell at(glm::ivec2 cell) const { return cells_[indexOf(cell)]; }
    glm::ivec2 inWorld(glm::ivec2 cell) const { return corner_ + cell; }
    /// How buried the bottom-left corner of `cell` is: 0 at the surface, and 1 at `border` cells
    /// from anything that is not solid.
    float burial(glm::ivec2 cell) const { return distances_[indexOf(cell)] / border; }

private:
    /// One more than the cells need, so that their corners fit the same grid.
    static constexpr int side = Chunk::side + 2 * border + 1;

    static std::size_t indexOf(glm::ivec2 cell) {
        return static_cast<std::size_t>(cell.y + border) * side + (cell.x + border);
    }

    void measureDistances();

    glm::ivec2 corner_;
    std::array<Cell, std::size_t{side} * side> cells_{};
    std::array<float, std::size_t{side} * side> distances_{};
};

/// Whether `cell` fills the whole of its side that faces `direction`, one of the four unit steps.
bool fillsSide(Cell cell, glm::ivec2 direction);

} // namespace gantry
