#include "shared/sim/point_tree.h"

#include "shared/core/distance.h"

#include <limits>
#include <utility>

namespace gantry {

class PointTree::Search {
public:
    Search(const PointTree& tree, Vec2 from, Fixed range, const Counts& counts)
        : from_(from), counts_(counts), best_(range, std::numeric_limits<std::uint32_t>::max()) {
        descend(branchAt(tree.nodes_, tree.points_));
    }

    const Nearest& result() const { return found_; }

private:
    /// By distance and then by order. With the order in it, a crowd at one place is soon ruled out.
    using Rank = std::pair<Fixed, std::uint32_t>;

    struct Branch {
        std::span<const Node> nodes; ///< Its own is the first.
        std::span<const Point> points;
        Rank rank; ///< None of its points ranks lower.
    };

    Branch branchAt(std::span<const Node> nodes, std::span<const Point> points) {
        ++found_.compared;
        const auto& [bounds, order] = nodes.front();
        const Vec2 offset = Vec2{std::clamp(from_.x, bounds.min.x, bounds.max.x),
                                 std::clamp(from_.y, bounds.min.y, bounds.max.y)} -
                            from_;
        // The longer side is far cheaper than the length, and often too far already.
        const Fixed side = std::max(abs(offset.x), abs(offset.y));
        return {nodes, points, {side > best_.first ? side : length(offset), order}};
    }

    void descend(const Branch& branch) {
        if (branch.rank >= best_) {
            return;
        }
        if (const std::size_t half = branch.points.size() / 2; half > 0) {
            // A run of n points has 2n - 1 nodes.
            const Branch first = branchAt(branch.nodes.subspan(1), branch.points.first(half));
            const Branch second =
                branchAt(branch.nodes.subspan(2 * half), branch.points.subspan(half));
            descend(first.rank < second.rank ? first : second);
            descend(first.rank < second.rank ? second : first);
        } else if (const Point& point = branch.points.front(); counts_(point.entity, point.place)) {
            best_ = branch.rank;
            found_.place = point.place;
            found_.distance = best_.first;
        }
    }

    Vec2 from_;
    const Counts& counts_;
    Rank best_;
    Nearest found_;
};

void PointTree::add(Entity entity, Vec2 place) {
    points_.push_back({place, static_cast<std::uint32_t>(points_.size()), entity});
    nodes_.clear();
}

PointTree::Nearest PointTree::nearest(Vec2 from, Fixed range, const Counts& counts) {
    if (points_.empty()) {
        return {};
    }
    if (nodes_.empty()) {
        nodes_.reserve(2 * points_.size());
        arrange(points_);
    }
    return Search(*this, from, range, counts).result();
}

void PointTree::arrange(std::span<Point> points) {
    Node node{{points.front().place, points.front().place}, points.front().order};
    for (const Point& point : points) {
        node = {node.bounds.united({point.place, point.place}),
                std::min(node.leastOrder, point.order)};
    }
    nodes_.push_back(node);
    if (const std::size_t half = points.size() / 2; half > 0) {
        const Axis axis = node.bounds.size().x >= node.bounds.size().y ? Axis::X : Axis::Y;
        std::ranges::nth_element(
            points, points.begin() + std::ssize(points) / 2, {},
            [&](const Point& point) { return std::pair(point.place[axis], point.order); });
        arrange(points.first(half));
        arrange(points.subspan(half));
    }
}

} // namespace gantry
