#include "shared/core/art_grid.h"

#include <algorithm>

namespace gantry {

TileStack ArtGrid::at(GridPoint cell) const {
    TileStack stack;
    if (const auto entry = chunks().find(Chunk::holding(cell)); entry != chunks().end()) {
        for (const ArtChunk::Plane& plane : entry->second->planes) {
            if (const Tile tile = plane[Chunk::indexOf(cell)]) {
                stack.push_back(tile);
            }
        }
    }
    return stack;
}

void ArtGrid::set(GridPoint cell, std::span<const Tile> stack) {
    if (std::ranges::equal(at(cell), stack)) {
        return;
    }
    auto& planes = ownChunk(Chunk::holding(cell)).planes;
    planes.resize(std::max(planes.size(), stack.size()));
    for (std::size_t height = 0; height < planes.size(); ++height) {
        planes[height][Chunk::indexOf(cell)] = height < stack.size() ? stack[height] : Tile{};
    }
    while (planes.size() > stack.size() && std::ranges::none_of(planes.back(), isTile)) {
        planes.pop_back();
    }
    if (planes.empty()) {
        setChunk(Chunk::holding(cell), nullptr);
    }
}

std::size_t ArtGrid::tileCount() const {
    std::size_t count = 0;
    for (const auto& [place, chunk] : chunks()) {
        for (const ArtChunk::Plane& plane : chunk->planes) {
            count += static_cast<std::size_t>(std::ranges::count_if(plane, isTile));
        }
    }
    return count;
}

} // namespace gantry
