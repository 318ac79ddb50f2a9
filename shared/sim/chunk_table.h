#pragma once

#include "shared/core/terrain.h"

#include <vector>

namespace gantry {

/// Finds the chunks of a Terrain that no longer changes, without searching for them.
class ChunkTable {
public:
    explicit ChunkTable(const Terrain& terrain);

    /// Null where every cell is empty.
    const Chunk* find(GridPoint place) const { return entries_[slotFor(place)].chunk.get(); }

private:
    struct Entry {
        GridPoint place;
        ChunkPtr chunk;
    };

    /// The one that has `place`, or else the free one that it would take.
    std::size_t slotFor(GridPoint place) const {
        const std::uint32_t mixed = static_cast<std::uint32_t>(place.x) * 2654435761U +
                                    static_cast<std::uint32_t>(place.y) * 2246822519U;
        std::size_t slot = (mixed * std::uint64_t{mask_ + 1}) >> 32U;
        while (entries_[slot].chunk && entries_[slot].place != place) {
            slot = (slot + 1) & mask_;
        }
        return slot;
    }

    std::size_t mask_;
    std::vector<Entry> entries_; ///< A power of two of them, and most are free.
};

} // namespace gantry
