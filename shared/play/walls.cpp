#include "shared/play/walls.h"

#include "shared/core/rules.h"
#include "shared/sim/space.h"

#include <array>

namespace gantry {
namespace {

enum class Way : std::uint8_t { Up, Right, Left, Down };

constexpr std::array ways{Way::Up, Way::Right, Way::Left, Way::Down};

/// What never moves in a level.
class Walls {
public:
    explicit Walls(const Level& level) : world_(level.start), space_(level, world_, memory_) {}

    /// An overlap that only the rounding of a file's decimals makes does not count.
    std::optional<Obstacle> around(const Box& body) const {
        const Box core = body.grown({-roundingSlack, -roundingSlack});
        std::optional<Obstacle> found;
        space_.eachFixture(body, [&](const Obstacle& wall) {
            if (!found && wall.contains(core)) {
                found = wall;
            }
        });
        return found;
    }

    /// Just past one wall that `body` is in.
    Box step(const Box& body, Way way) const {
        const std::optional<Obstacle> wall = around(body);
        if (!wall) {
            return body;
        }
        const Axis axis = way == Way::Up || way == Way::Down ? Axis::Y : Axis::X;
        const Box solid = wall->facing(body, axis);
        return body.moved(Vec2::along(axis, way == Way::Up || way == Way::Right
                                                ? solid.max[axis] - body.min[axis]
                                                : solid.min[axis] - body.max[axis]));
    }

    /// Past every wall that lies that way.
    std::optional<Box> slide(Box body, Way way) const {
        constexpr int mostSteps = 1024;
        for (int steps = 0; steps < mostSteps; ++steps) {
            if (!around(body)) {
                return body;
            }
            body = step(body, way);
        }
        return std::nullopt;
    }

private:
    World world_;
    SpaceMemory memory_;
    Space space_;
};

/// Down is dear, since below a floor there is often nothing to stand on.
Fixed costOf(Vec2 move) {
    return abs(move.x) * 2 + (move.y.sign() < 0 ? -move.y * 8 : move.y);
}

} // namespace

Problems startsInsideWalls(const Level& level) {
    const World& world = level.start;
    const Walls walls(level);
    Problems problems;
    for (const LevelEntity& entry : level.entities) {
        if (entry.isScenery ||
            (!world.get<PlayerController>(entry.entity) && !world.get<Gravity>(entry.entity))) {
            continue;
        }
        if (const auto body = colliderOf(world, entry.entity); body && walls.around(*body)) {
            problems.push_back({.message = "It starts inside a wall.",
                                .remedy = "Move it into the open.",
                                .severity = Severity::Warning,
                                .entity = entry.id,
                                .component = "Transform",
                                .field = "position",
                                .rule = rules::insideWall});
        }
    }
    return problems;
}

std::optional<Vec2> wayOutOfWall(const Level& level, const EntityId& id) {
    const LevelEntity* entry = level.find(id);
    const auto body =
        entry && !entry->isScenery ? colliderOf(level.start, entry->entity) : std::nullopt;
    if (!body) {
        return std::nullopt;
    }
    const Walls walls(level);
    std::optional<Vec2> best;
    // In a corner, the way out takes a turn.
    for (const Way first : ways) {
        for (const Way then : ways) {
            if (const auto free = walls.slide(walls.step(*body, first), then)) {
                const Vec2 move = free->min - body->min;
                best = best && costOf(*best) <= costOf(move) ? best : move;
            }
        }
    }
    return best;
}

} // namespace gantry
