#include "shared/sim/chunk_table.h"

#include <bit>

namespace gantry {

ChunkTable::ChunkTable(const Terrain& terrain)
    : mask_(std::bit_ceil(terrain.chunks().size() * 3 + 1) - 1), entries_(mask_ + 1) {
    for (const auto& [place, chunk] : terrain.chunks()) {
        entries_[slotFor(place)] = {place, chunk};
    }
}

} // namespace gantry
