#include "shared/sim/motion.h"

#include "shared/components/walker.h"

namespace gantry {
namespace {

void shiftWithLoad(Space& space, Entity entity, Vec2 offset) {
    space.shift(entity, offset);
    space.shift(loadOf(space.world(), entity), offset);
}

/// Shortens `distance` so that the body stops over a hole that it fits instead of skipping it.
Fixed stopOverHole(const Space& space, Entity entity, const Box& box, Fixed distance) {
    // Worked out as if moving right; `ahead` mirrors positions for a move to the left.
    const int direction = distance.sign();
    const auto ahead = [&](const Box& other) {
        return direction > 0 ? std::pair(other.min.x, other.max.x)
                             : std::pair(-other.max.x, -other.min.x);
    };
    const Box path = box.united(box.moved({distance, {}}));
    std::vector<std::pair<Fixed, Fixed>> floors;
    space.eachObstacle(path, {entity, {}}, [&](const Obstacle& obstacle) {
        if (obstacle.box.max.y == box.min.y) {
            floors.push_back(ahead(obstacle.box));
        }
    });
    std::ranges::sort(floors);
    const Fixed back = ahead(box).first;
    Fixed floorEnd = back;
    for (const auto& [start, end] : floors) {
        if (floorEnd > back && start - floorEnd >= box.size().x) {
            return std::min(floorEnd - back, abs(distance)) * direction;
        }
        floorEnd = std::max(floorEnd, end);
    }
    return distance;
}

/// Slopes are at 45°, so rising by the distance that is left always clears one.
Sweep climb(Space& space, Entity entity, Fixed distance) {
    const Fixed raised = move(space, entity, Axis::Y, abs(distance)).distance;
    Sweep onward = move(space, entity, Axis::X, distance);
    move(space, entity, Axis::Y, -raised);
    return onward;
}

Sweep slideAlone(Space& space, Entity entity, Fixed distance) {
    const World& world = space.world();
    const auto* gravity = world.get<Gravity>(entity);
    const bool onGround = gravity && gravity->grounded && gravity->yVelocity.sign() <= 0;
    const auto box = colliderOf(world, entity);
    // A runner keeps its stride over a gap as narrow as itself.
    if (box && onGround && !world.has<Walker>(entity)) {
        distance = stopOverHole(space, entity, *box, distance);
    }
    Sweep result = move(space, entity, Axis::X, distance);
    if (result.distance != distance && result.obstacle && result.obstacle->isSlope()) {
        const Sweep onward = climb(space, entity, distance - result.distance);
        result = {result.distance + onward.distance, onward.obstacle};
    }
    if (onGround) {
        // Going downhill the ground drops away by at most the distance travelled.
        if (const Sweep down = probe(space, entity, Axis::Y, -abs(result.distance));
            down.obstacle) {
            shiftWithLoad(space, entity, {{}, down.distance});
        }
    }
    return {result.distance, result.distance == distance ? std::nullopt : result.obstacle};
}

} // namespace

Sweep probe(const Space& space, Entity entity, Axis axis, Fixed distance) {
    const World& world = space.world();
    const Movers movers{entity, loadOf(world, entity)};
    const auto box = colliderOf(world, entity);
    const Sweep body = box ? space.sweep(*box, axis, distance, movers) : Sweep{distance};
    if (const auto loadBox = colliderOf(world, movers.load)) {
        const Sweep load = space.sweep(*loadBox, axis, body.distance, movers);
        // A load is not held up by a one-way platform that its carrier is dropping through.
        if (load.distance != body.distance && load.obstacle &&
            load.obstacle->shape != Cell::OneWay) {
            return load;
        }
    }
    return body;
}

Sweep move(Space& space, Entity entity, Axis axis, Fixed distance) {
    Sweep result = probe(space, entity, axis, distance);
    shiftWithLoad(space, entity, Vec2::along(axis, result.distance));
    return result;
}

Sweep slide(Space& space, Entity entity, Fixed distance) {
    // A list rather than recursion, because a stack can be thousands high.
    std::vector<std::pair<Entity, Fixed>> riders;
    const auto slideOne = [&](Entity body, Fixed wanted) {
        std::vector<Entity> onTop = ridersOf(space, body);
        Sweep result = slideAlone(space, body, wanted);
        // The one in front goes first, to make room for the one behind it.
        std::ranges::stable_sort(onTop, std::greater{}, [&](Entity rider) {
            return extentOf(space.world(), rider).min.x * wanted.sign();
        });
        for (const Entity rider : onTop) {
            if (!result.distance.isZero()) {
                riders.emplace_back(rider, result.distance);
            }
        }
        return result;
    };
    Sweep result = slideOne(entity, distance);
    for (std::size_t next = 0; next < riders.size(); ++next) {
        slideOne(riders[next].first, riders[next].second);
    }
    return result;
}

bool slipPast(Space& space, Entity entity, const Box& part, const Obstacle& obstacle, int direction,
              Fixed limit) {
    const Fixed left = obstacle.box.min.x - part.max.x;
    const Fixed right = obstacle.box.max.x - part.min.x;
    const Fixed sideways = abs(left) < abs(right) ? left : right;
    if (abs(sideways) > limit || probe(space, entity, Axis::X, sideways).distance != sideways) {
        return false;
    }
    shiftWithLoad(space, entity, {sideways, {}});
    const bool open =
        !probe(space, entity, Axis::Y, Fixed::epsilon() * direction).distance.isZero();
    if (!open) {
        shiftWithLoad(space, entity, {-sideways, {}});
    }
    return open;
}

std::vector<Entity> ridersOf(const Space& space, Entity entity) {
    const World& world = space.world();
    std::vector<Entity> riders;
    for (const Entity support : {entity, loadOf(world, entity)}) {
        for (const Entity above : space.touching(support, Axis::Y, 1)) {
            const auto* gravity = world.get<Gravity>(above);
            if (gravity && gravity->support == support && above != entity) {
                riders.push_back(above);
            }
        }
    }
    return riders;
}

} // namespace gantry
