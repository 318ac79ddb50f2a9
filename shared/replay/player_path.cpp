#include "shared/replay/player_path.h"

#include "shared/sim/bodies.h"

#include <algorithm>

namespace gantry {
namespace {

constexpr Fixed slack = 0.03125_fx;
/// Ticks. It bounds the work of testing a stretch.
constexpr std::size_t longestStretch = 120;

Vec2 between(const Waypoint& from, const Waypoint& to, int tick) {
    const auto along = [&](Axis axis) {
        const std::int64_t start = from.position[axis].raw();
        const std::int64_t way = to.position[axis].raw() - start;
        return Fixed::fromRaw(start + way * (tick - from.tick) / (to.tick - from.tick));
    };
    return {along(Axis::X), along(Axis::Y)};
}

bool isNear(Vec2 one, Vec2 other) {
    return abs(one.x - other.x) <= slack && abs(one.y - other.y) <= slack;
}

bool isStraight(std::span<const Waypoint> stretch) {
    return std::ranges::all_of(stretch, [&](const Waypoint& point) {
        return isNear(point.position, between(stretch.front(), stretch.back(), point.tick));
    });
}

} // namespace

std::optional<Vec2> playerPosition(const World& world) {
    const auto* transform = world.get<Transform>(world.first<PlayerController>());
    return transform ? std::optional(transform->position.xy()) : std::nullopt;
}

std::vector<Waypoint> cornersOf(std::span<const Waypoint> points) {
    std::vector<Waypoint> corners;
    while (!points.empty()) {
        corners.push_back(points.front());
        std::size_t next = 1;
        while (next < longestStretch && next + 1 < points.size() &&
               isStraight(points.first(next + 2))) {
            ++next;
        }
        points = points.subspan(next);
    }
    return corners;
}

std::optional<Vec2> positionOn(std::span<const Waypoint> path, int tick) {
    const auto next = std::ranges::lower_bound(path, tick, {}, &Waypoint::tick);
    if (next == path.end() || tick < path.front().tick) {
        return std::nullopt;
    }
    return next->tick == tick ? next->position : between(*std::prev(next), *next, tick);
}

bool isOffPath(std::span<const Waypoint> path, const Waypoint& point) {
    const auto expected = positionOn(path, point.tick);
    return expected && !isNear(*expected, point.position);
}

} // namespace gantry
