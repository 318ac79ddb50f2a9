#include "shared/sim/motion.h"

#include "shared/components/walker.h"

#include <ranges>

namespace gantry {
namespace {

/// A slide follows the ground a little at a time, so that however fast it is, a slope cannot carry
/// it over a wall, nor a cliff pull it down at once.
Fixed strideOf(Fixed distance) {
    constexpr Fixed longest = 0.25_fx;
    return std::clamp(distance, -longest, longest);
}

/// Shortens `distance` so that the body stops over a hole that it fits instead of skipping it.
Fixed stopOverHole(const Space& space, Entity entity, const Box& box, Fixed distance) {
    // Worked out as if moving right; `ahead` mirrors positions for a move to the left.
    const int direction = distance.sign();
    const auto ahead = [&](const Box& other) {
        return direction > 0 ? std::pair(other.min.x, other.max.x)
                             : std::pair(-other.max.x, -other.min.x);
    };
    const Box path = box.united(box.moved({distance, -roundingSlack}));
    std::vector<std::pair<Fixed, Fixed>> floors;
    space.eachObstacle(path, {entity, {}}, [&](const Obstacle& obstacle) {
        if (abs(obstacle.box.max.y - box.min.y) <= roundingSlack) {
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

/// Goes on by `distance` over something at most `height` high, with whatever rides on it.
Sweep climb(Space& space, Entity entity, Fixed distance, Fixed height) {
    std::vector<std::pair<Entity, Fixed>> stack{{entity, {}}};
    for (const Entity rider : stackOn(space, entity)) {
        stack.emplace_back(rider, Fixed{});
    }
    for (auto& [body, raised] : std::views::reverse(stack)) {
        raised = move(space, body, Axis::Y, height).distance;
    }
    Sweep onward = move(space, entity, Axis::X, distance);
    for (const auto& [body, raised] : stack) {
        move(space, body, Axis::Y, -raised);
    }
    return onward;
}

/// Goes straight, and then one stride up a slope or over a seam if it meets one. Reports an
/// obstacle only if it can go no further.
Sweep advance(Space& space, Entity entity, Fixed distance) {
    Sweep straight = move(space, entity, Axis::X, distance);
    if (straight.distance == distance || !straight.obstacle) {
        return {straight.distance};
    }
    const bool uphill = straight.obstacle->rises(distance.sign());
    const Fixed step = straight.obstacle->box.max.y - extentOf(space.world(), entity).min.y;
    if (!uphill && step > roundingSlack) {
        return straight;
    }
    // Slopes are at 45°, so rising by the length of the stride always clears one.
    const Fixed stride = strideOf(distance - straight.distance);
    const Sweep onward = climb(space, entity, stride, uphill ? abs(stride) : roundingSlack);
    return {straight.distance + onward.distance,
            onward.distance == stride ? std::nullopt : onward.obstacle};
}

/// Whether there is ground within `drop`, in which case the body is put on it.
bool keepToGround(Space& space, Entity entity, Fixed drop) {
    const Sweep down = probe(space, entity, Axis::Y, -drop);
    if (down.obstacle) {
        shiftWithLoad(space, entity, {{}, down.distance});
    }
    return down.obstacle.has_value();
}

Sweep slideAlone(Space& space, Entity entity, Fixed distance) {
    const World& world = space.world();
    const auto* gravity = world.get<Gravity>(entity);
    bool onGround = gravity && gravity->grounded && gravity->yVelocity.sign() <= 0;
    const auto box = colliderOf(world, entity);
    // A runner keeps its stride over a gap as narrow as itself.
    if (box && onGround && !world.has<Walker>(entity)) {
        distance = stopOverHole(space, entity, *box, distance);
    }
    Sweep done;
    while (done.distance != distance && !done.obstacle) {
        const Fixed rest = distance - done.distance;
        const Sweep moved = advance(space, entity, onGround ? strideOf(rest) : rest);
        done = {done.distance + moved.distance, moved.obstacle};
        // Going downhill the ground drops away by at most the distance travelled.
        onGround = onGround && keepToGround(space, entity, abs(moved.distance) + roundingSlack);
    }
    return done;
}

inline Sweep probe(const Space& space, Movers movers, Axis axis, Fixed distance) {
    const Box* box = space.boxOf(movers.body);
    Sweep result = box ? space.sweep(*box, axis, distance, movers) : Sweep{distance};
    if (const Box* loadBox = movers.load ? space.boxOf(movers.load) : nullptr) {
        // A load is not held up by a one-way platform that its carrier is dropping through.
        const Sweep load = space.sweep(*loadBox, axis, result.distance, movers, OneWays::Pass);
        if (load.distance != result.distance) {
            result = load;
        }
    }
    return result;
}

} // namespace

Sweep probe(const Space& space, Entity entity, Axis axis, Fixed distance) {
    return probe(space, Movers{entity, loadOf(space.world(), entity)}, axis, distance);
}

Sweep move(Space& space, Entity entity, Axis axis, Fixed distance) {
    return move(space, Movers{entity, loadOf(space.world(), entity)}, axis, distance);
}

Sweep move(Space& space, Movers movers, Axis axis, Fixed distance) {
    Sweep result = probe(space, movers, axis, distance);
    if (!result.distance.isZero()) {
        space.shift(movers.body, Vec2::along(axis, result.distance));
        space.shift(movers.load, Vec2::along(axis, result.distance));
    }
    return result;
}

void shiftWithLoad(Space& space, Entity entity, Vec2 offset) {
    space.shift(entity, offset);
    space.shift(loadOf(space.world(), entity), offset);
}

Vec2 moveBy(Space& space, Entity entity, Vec2 offset) {
    const Fixed sideways = move(space, entity, Axis::X, offset.x).distance;
    return {sideways, move(space, entity, Axis::Y, offset.y).distance};
}

void carryTo(Space& space, Entity entity, Vec2 offset) {
    space.shift(entity, offset);
    const Entity load = loadOf(space.world(), entity);
    if (!load) {
        return;
    }
    if (space.isFree(extentOf(space.world(), load).moved(offset), {entity, load})) {
        space.shift(load, offset);
    } else {
        space.world().get<Carrier>(entity)->load = {};
    }
}

Sweep slide(Space& space, Entity entity, Fixed distance) {
    std::vector<Entity> riders = ridersOf(space, entity);
    Sweep result = slideAlone(space, entity, distance);
    slideRiders(space, std::move(riders), result.distance);
    return result;
}

void slideRiders(Space& space, std::vector<Entity> riders, Fixed distance) {
    // A list rather than recursion, because a stack can be thousands high.
    std::vector<std::pair<Entity, Fixed>> waiting;
    const auto enlist = [&](std::vector<Entity> bodies, Fixed wanted) {
        if (wanted.isZero()) {
            return;
        }
        // The one in front goes first, to make room for the one behind it.
        std::ranges::stable_sort(bodies, std::greater{}, [&](Entity body) {
            return extentOf(space.world(), body).min.x * wanted.sign();
        });
        for (const Entity body : bodies) {
            waiting.emplace_back(body, wanted);
        }
    };
    enlist(std::move(riders), distance);
    for (std::size_t next = 0; next < waiting.size(); ++next) {
        const auto [body, wanted] = waiting[next];
        std::vector<Entity> onTop = ridersOf(space, body);
        enlist(std::move(onTop), slideAlone(space, body, wanted).distance);
    }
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

std::vector<Entity> stackOn(const Space& space, Entity entity) {
    std::vector<Entity> stack = ridersOf(space, entity);
    for (std::size_t next = 0; next < stack.size(); ++next) {
        std::ranges::copy(ridersOf(space, stack[next]), std::back_inserter(stack));
    }
    return stack;
}

} // namespace gantry
