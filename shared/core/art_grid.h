#pragma once

#include "shared/core/terrain.h"

#include <span>
#include <vector>

namespace gantry {

/// One picture of a tileset as it lies in a cell, in four bytes.
struct Tile {
    static constexpr int maxTilesets = 255;
    static constexpr int maxIndex = (1 << 21) - 1;

    std::uint32_t tileset : 8 = 0; ///< Counts the layer's tilesets from 1. Zero is no tile.
    std::uint32_t index : 21 = 0;
    std::uint32_t flipDiagonal : 1 = 0; ///< Swaps x and y, before the other two flips.
    std::uint32_t flipX : 1 = 0;
    std::uint32_t flipY : 1 = 0;

    explicit operator bool() const { return tileset != 0; }
    bool operator==(const Tile&) const = default;
};

inline bool isTile(Tile tile) {
    return static_cast<bool>(tile);
}

/// The tiles of one cell, from the back to the front.
using TileStack = std::vector<Tile>;

/// A square of stacks, as large as a terrain Chunk, indexed and shared in the same way.
struct ArtChunk {
    using Plane = std::array<Tile, std::size_t{Chunk::side} * Chunk::side>;

    /// The nth holds the nth tile of each stack. Stacks have no gaps, and no plane is empty.
    std::vector<Plane> planes;

    bool operator==(const ArtChunk&) const = default;
};

using ArtChunkPtr = std::shared_ptr<const ArtChunk>;

/// An unbounded, sparse grid of tile stacks.
class ArtGrid : public ChunkGrid<ArtChunk> {
public:
    TileStack at(GridPoint cell) const;
    /// Every tile of `stack` must be a tile. An empty stack clears the cell.
    void set(GridPoint cell, std::span<const Tile> stack);

    /// Every tile of every stack counts.
    std::size_t tileCount() const;
};

} // namespace gantry
