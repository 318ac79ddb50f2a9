#pragma once

#include <algorithm>
#include <compare>
#include <map>
#include <memory>

namespace gantry {

/// A cell's or a chunk's place on its grid.
struct GridPoint {
    int x = 0;
    int y = 0;

    auto operator<=>(const GridPoint&) const = default;
};

/// The chunks of a sparse grid, by places that count chunks. A copy is cheap: it shares each chunk
/// until one of the two writes to it.
template <class Content>
class ChunkGrid {
public:
    using Pointer = std::shared_ptr<const Content>;

    /// Null where every cell is empty.
    Pointer chunk(GridPoint place) const {
        const auto entry = chunks_.find(place);
        return entry == chunks_.end() ? nullptr : entry->second;
    }

    /// `content` must have been made writable, since the grid changes it once nobody shares it.
    void setChunk(GridPoint place, Pointer content) {
        if (content) {
            chunks_[place] = std::move(content);
        } else {
            chunks_.erase(place);
        }
    }

    const std::map<GridPoint, Pointer>& chunks() const { return chunks_; }

    bool operator==(const ChunkGrid& other) const {
        return std::ranges::equal(chunks_, other.chunks_, [](const auto& left, const auto& right) {
            return left.first == right.first && *left.second == *right.second;
        });
    }

protected:
    /// The chunk at `place`, made if it is new and copied if it is shared.
    Content& ownChunk(GridPoint place) {
        Pointer& slot = chunks_[place];
        if (slot.use_count() != 1) {
            slot = slot ? std::make_shared<Content>(*slot) : std::make_shared<Content>();
        }
        return const_cast<Content&>(*slot);
    }

private:
    std::map<GridPoint, Pointer> chunks_;
};

} // namespace gantry
