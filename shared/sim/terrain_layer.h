#pragma once

#include "shared/sim/chunk_table.h"

namespace gantry {

/// The cells of one layer of a compiled level.
struct TerrainLayer {
    Terrain cells;
    Fixed depth;
    float opacity = 1; ///< Zero for a hidden layer.
    ChunkTable chunks{cells};

    /// The same as that of `cells`, in the same order, and quicker over a small area.
    template <class Visit>
    void eachCell(GridPoint low, GridPoint high, Visit visit) const {
        const GridPoint first = Chunk::holding(low);
        const GridPoint last = Chunk::holding(high);
        if (first == last) [[likely]] {
            eachCellOfChunk(low, high, visit);
        } else if (first.x == last.x && first.y + 1 == last.y) {
            // Whatever stands on the ground at a height of zero lies across two chunks.
            const int seam = last.y * Chunk::side;
            eachCellOfChunk(low, {high.x, seam - 1}, visit);
            eachCellOfChunk({low.x, seam}, high, visit);
        } else {
            cells.eachCell(low, high, visit);
        }
    }

private:
    template <class Visit>
    void eachCellOfChunk(GridPoint low, GridPoint high, Visit& visit) const {
        if (const Chunk* chunk = chunks.find(Chunk::holding(low))) {
            for (int y = low.y; y <= high.y; ++y) {
                for (int x = low.x; x <= high.x; ++x) {
                    if (const Cell cell = chunk->at({x, y}); cell != Cell::Empty) {
                        visit(GridPoint{x, y}, cell);
                    }
                }
            }
        }
    }
};

} // namespace gantry
