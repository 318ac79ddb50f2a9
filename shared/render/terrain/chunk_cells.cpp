#include "shared/render/terrain/chunk_cells.h"

#include <algorithm>
#include <numbers>

namespace gantry {
namespace {

/// `offset` counts chunks from the middle one.
std::size_t slotOf(GridPoint offset) {
    return static_cast<std::size_t>(offset.y + 1) * 3 + (offset.x + 1);
}

} // namespace

Neighbourhood Neighbourhood::around(const Terrain& terrain, GridPoint place) {
    Neighbourhood result{.place = place};
    const auto& chunks = terrain.chunks();
    for (int x = -1; x <= 1; ++x) {
        auto entry = chunks.lower_bound({place.x + x, place.y - 1});
        for (; entry != chunks.end() && entry->first <= GridPoint{place.x + x, place.y + 1};
             ++entry) {
            result.chunks[slotOf({x, entry->first.y - place.y})] = entry->second;
        }
    }
    return result;
}

ChunkCells::ChunkCells(const Neighbourhood& neighbourhood)
    : corner_(neighbourhood.place.x * Chunk::side, neighbourhood.place.y * Chunk::side) {
    for (int y = -border; y < side - border; ++y) {
        for (int x = -border; x < side - border; ++x) {
            if (const ChunkPtr& chunk = neighbourhood.chunks[slotOf(Chunk::holding({x, y}))]) {
                cells_[indexOf({x, y})] = chunk->at({x, y});
            }
        }
    }
    measureDistances();
}

/// A chamfer distance transform: one sweep up the grid and one back down.
void ChunkCells::measureDistances() {
    constexpr int first = 1 - border;
    constexpr int last = side - border - 2;
    distances_.fill(border);
    for (const int step : {1, -1}) {
        const int start = step > 0 ? first : last;
        for (int y = start; y >= first && y <= last; y += step) {
            for (int x = start; x >= first && x <= last; x += step) {
                const bool buried = at({x, y}) == Cell::Solid && at({x - 1, y}) == Cell::Solid &&
                                    at({x, y - 1}) == Cell::Solid &&
                                    at({x - 1, y - 1}) == Cell::Solid;
                const float straight = std::min(distances_[indexOf({x - step, y})],
                                                distances_[indexOf({x, y - step})]);
                const float diagonal = std::min(distances_[indexOf({x - 1, y - step})],
                                                distances_[indexOf({x + 1, y - step})]);
                float& distance = distances_[indexOf({x, y})];
                distance = buried ? std::min({distance, straight + 1,
                                              diagonal + std::numbers::sqrt2_v<float>})
                                  : 0;
            }
        }
    }
}

bool fillsSide(Cell cell, glm::ivec2 direction) {
    switch (cell) {
    case Cell::Solid:
        return true;
    case Cell::SlopeRight:
        return direction.x > 0 || direction.y < 0;
    case Cell::SlopeLeft:
        return direction.x < 0 || direction.y < 0;
    default:
        return false;
    }
}

} // namespace gantry
