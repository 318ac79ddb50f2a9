#include "shared/core/art_grid.h"

#include <algorithm>

namespace gantry {
namespace {

bool isTile(Tile tile) {
    return static_cast<bool>(tile);
}

} // namespace

TileStack ArtGrid::at(GridPoint cell) const {
    TileStack stack;
    if (const auto entry = chunks_.find(Chunk::holding(cell)); entry != chunks_.end()) {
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
    ArtChunkPtr& slot = chunks_[Chunk::holding(cell)];
    if (slot.use_count() != 1) {
        slot = slot ? std::make_shared<ArtChunk>(*slot) : std::make_shared<ArtChunk>();
    }
    // Every chunk was made mutable just above, and nobody else holds this one.
    auto& planes = std::const_pointer_cast<ArtChunk>(slot)->planes;
    planes.resize(std::max(planes.size(), stack.size()));
    for (std::size_t height = 0; height < planes.size(); ++height) {
        planes[height][Chunk::indexOf(cell)] = height < stack.size() ? stack[height] : Tile{};
    }
    while (planes.size() > stack.size() && std::ranges::none_of(planes.back(), isTile)) {
        planes.pop_back();
    }
    if (planes.empty()) {
        chunks_.erase(Chunk::holding(cell));
    }
}

ArtChunkPtr ArtGrid::chunk(GridPoint place) const {
    const auto entry = chunks_.find(place);
    return entry == chunks_.end() ? nullptr : entry->second;
}

void ArtGrid::setChunk(GridPoint place, ArtChunkPtr chunk) {
    if (chunk) {
        chunks_[place] = std::move(chunk);
    } else {
        chunks_.erase(place);
    }
}

std::size_t ArtGrid::tileCount() const {
    std::size_t count = 0;
    for (const auto& [place, chunk] : chunks_) {
        for (const ArtChunk::Plane& plane : chunk->planes) {
            count += static_cast<std::size_t>(std::ranges::count_if(plane, isTile));
        }
    }
    return count;
}

bool ArtGrid::operator==(const ArtGrid& other) const {
    return std::ranges::equal(chunks_, other.chunks_, [](const auto& left, const auto& right) {
        return left.first == right.first && *left.second == *right.second;
    });
}

} // namespace gantry
