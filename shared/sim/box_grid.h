#pragma once

#include "shared/core/entity.h"
#include "shared/core/terrain.h"

#include <vector>

namespace gantry {

/// Finds the entities that may lie in an area: a hashed grid of boxes that stay put.
///
/// It can name an entity twice, or one that is elsewhere, but misses none. Callers check boxes.
/// Its order breaks ties between pieces of scenery, so changing that changes replays.
class BoxGrid {
public:
    /// Empties it, and sizes it for about `expected` boxes.
    void reset(std::size_t expected);
    void insert(Entity entity, const Box& box);
    bool isEmpty() const { return links_.empty() && large_.empty(); }

    template <class Visit>
    void query(const Box& area, Visit visit) const {
        for (const Entity entity : large_) {
            visit(entity);
        }
        const Span span = spanOf(area);
        if (span.squares() > static_cast<std::int64_t>(links_.size())) {
            for (const Link& link : links_) {
                visit(link.entity);
            }
            return;
        }
        for (int y = span.low.y; y <= span.high.y; ++y) {
            for (int x = span.low.x; x <= span.high.x; ++x) {
                for (auto at = heads_[bucketOf({x, y})]; at != end; at = links_[at].next) {
                    visit(links_[at].entity);
                }
            }
        }
    }

private:
    static constexpr int squareBits = 1; ///< A square is two cells across.
    static constexpr std::uint32_t end = ~std::uint32_t{0};

    struct Link {
        Entity entity;
        std::uint32_t next;
    };
    struct Span {
        GridPoint low;
        GridPoint high;

        std::int64_t squares() const {
            return std::int64_t{high.x - low.x + 1} * (high.y - low.y + 1);
        }
    };

    static Span spanOf(const Box& box) {
        return {{box.min.x.floor() >> squareBits, box.min.y.floor() >> squareBits},
                {box.max.x.floor() >> squareBits, box.max.y.floor() >> squareBits}};
    }
    std::size_t bucketOf(GridPoint square) const {
        // Neighbours in a row get neighbouring buckets, which is kind to the cache.
        return (static_cast<std::uint32_t>(square.x) +
                static_cast<std::uint32_t>(square.y) * 2654435761U) &
               (heads_.size() - 1);
    }

    std::vector<std::uint32_t> heads_{end};
    std::vector<Link> links_;
    std::vector<Entity> large_; ///< Too big to list by square, so every query names them.
};

} // namespace gantry
