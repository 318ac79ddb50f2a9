#pragma once

#include "shared/core/entity.h"
#include "shared/core/geometry.h"

#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace gantry {

/// Finds the nearest of many entities that stay put: a k-d tree of their places.
class PointTree {
public:
    using Counts = std::function<bool(Entity, Vec2)>;

    struct Nearest {
        std::optional<Vec2> place;
        Fixed distance;
        std::size_t compared = 0; ///< How many boxes the search looked at.
    };

    void add(Entity entity, Vec2 place);

    /// The nearest within `range` that counts. Of equals by length(), it is the first to have been
    /// added. The first search after an addition arranges the tree.
    Nearest nearest(Vec2 from, Fixed range, const Counts& counts);

private:
    struct Point {
        Vec2 place;
        std::uint32_t order = 0;
        Entity entity;
    };
    /// A run of points. If there are several, the node of its first half comes next.
    struct Node {
        Box bounds;
        std::uint32_t leastOrder = 0;
    };
    class Search;

    void arrange(std::span<Point> points);

    std::vector<Point> points_;
    std::vector<Node> nodes_;
};

} // namespace gantry
