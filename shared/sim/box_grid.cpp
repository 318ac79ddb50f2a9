#include "shared/sim/box_grid.h"

#include <bit>

namespace gantry {
namespace {

constexpr std::int64_t mostSquares = 256;

} // namespace

void BoxGrid::reset(std::size_t expected) {
    heads_.assign(std::bit_ceil(expected * 4 + 1), end);
    links_.clear();
    large_.clear();
}

void BoxGrid::insert(Entity entity, const Box& box) {
    const Span span = spanOf(box);
    if (span.squares() > mostSquares) {
        large_.push_back(entity);
        return;
    }
    for (int y = span.low.y; y <= span.high.y; ++y) {
        for (int x = span.low.x; x <= span.high.x; ++x) {
            std::uint32_t& head = heads_[bucketOf({x, y})];
            links_.push_back({entity, head});
            head = static_cast<std::uint32_t>(links_.size() - 1);
        }
    }
}

} // namespace gantry
