#include "shared/sim/space.h"

#include <tuple>

namespace gantry {

Space::Space(const Level& level, World& world, BoxGrid& grid)
    : level_(level), world_(world), grid_(grid) {
    grid_.reset(world.count<Collidable>());
    world.each<Transform, Collidable>(
        [&](Entity entity, const Transform& transform, const Collidable& collidable) {
            grid_.insert(entity, boxAt(transform, collidable.size));
        });
}

Sweep Space::sweep(const Box& box, Axis axis, Fixed distance, Movers movers,
                   OneWays oneWays) const {
    const int direction = distance.sign();
    Fixed reach = abs(distance);
    std::optional<Obstacle> nearest;
    if (direction == 0) {
        return {};
    }
    // Of two that are met together, the one with more contact wins, then the lower entity.
    const auto rank = [&](const Obstacle& obstacle) {
        return std::tuple(-obstacle.box.shared(box, across(axis)), obstacle.entity);
    };
    const Box path = box.united(box.moved(Vec2::along(axis, distance)));
    eachObstacle(path, movers, [&](const Obstacle& obstacle) {
        if (obstacle.shape == Cell::OneWay && oneWays == OneWays::Pass) {
            return;
        }
        const auto gap = obstacle.gapFrom(box, axis, direction);
        if (gap &&
            (*gap < reach || (*gap == reach && (!nearest || rank(obstacle) < rank(*nearest))))) {
            reach = *gap;
            nearest = obstacle;
        }
    });
    return {reach * direction, nearest};
}

bool Space::isFree(const Box& box, Movers movers) const {
    bool free = true;
    eachObstacle(box, movers,
                 [&](const Obstacle& obstacle) { free = free && !obstacle.contains(box); });
    return free;
}

bool Space::isClearOfFixtures(const Box& box) const {
    bool clear = true;
    eachFixture(box, [&](const Obstacle& obstacle) { clear = clear && !obstacle.contains(box); });
    return clear;
}

std::vector<Entity> Space::touching(Entity entity, Axis axis, int direction) const {
    std::vector<Entity> found;
    if (const auto box = colliderOf(world_, entity)) {
        eachBody(*box, {entity, loadOf(world_, entity)}, [&](const Obstacle& other) {
            if (other.gapFrom(*box, axis, direction) == Fixed{}) {
                found.push_back(other.entity);
            }
        });
    }
    std::ranges::sort(found);
    found.erase(std::ranges::unique(found).begin(), found.end());
    return found;
}

void Space::shift(Entity entity, Vec2 offset) {
    auto* transform = world_.get<Transform>(entity);
    if (!transform || offset == Vec2{}) {
        return;
    }
    const Vec3 from = transform->position;
    transform->position = from + offset;
    if (const auto* collidable = world_.get<Collidable>(entity)) {
        grid_.move(entity, boxAt({from, {}, transform->scale}, collidable->size),
                   boxAt(*transform, collidable->size));
    }
}

} // namespace gantry
