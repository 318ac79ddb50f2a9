#include "shared/sim/shove.h"

#include "shared/sim/motion.h"

#include <ranges>
#include <set>

namespace gantry {
namespace {

/// The loose bodies that touch `entity` on one side, those that touch them, and so on: front first.
std::vector<Entity> bodiesAhead(const Space& space, Entity entity, Axis axis, int direction) {
    const World& world = space.world();
    std::vector<Entity> found{entity};
    std::set<Entity> seen{entity};
    for (std::size_t next = 0; next < found.size(); ++next) {
        for (const Entity part : {found[next], loadOf(world, found[next])}) {
            for (const Entity other : space.touching(part, axis, direction)) {
                // A load moves only with its carrier.
                const Entity carrier = carrierOf(world, other);
                const Entity body = carrier ? carrier : other;
                if (world.has<Gravity>(body) && seen.insert(body).second) {
                    found.push_back(body);
                }
            }
        }
    }
    found.erase(found.begin());
    std::ranges::stable_sort(found, std::greater{}, [&](Entity body) {
        return extentOf(world, body).min[axis] * direction;
    });
    return found;
}

/// Goes as far as it can with the bodies that it touches already.
Fixed shoveTouching(Space& space, Entity entity, Axis axis, Fixed distance) {
    std::vector<std::pair<Entity, Fixed>> shoved;
    for (const Entity body : bodiesAhead(space, entity, axis, distance.sign())) {
        shoved.emplace_back(body, move(space, body, axis, distance).distance);
    }
    const Fixed moved = move(space, entity, axis, distance).distance;
    // Where one of them was stopped, the others have gone too far.
    for (const auto& [body, own] : std::views::reverse(shoved)) {
        if (abs(own) > abs(moved)) {
            move(space, body, axis, moved - own);
        }
    }
    return moved;
}

} // namespace

Fixed shove(Space& space, Entity entity, Axis axis, Fixed distance) {
    const bool sinks = axis == Axis::Y && distance.sign() < 0;
    const std::vector<Entity> riders = sinks ? stackOn(space, entity) : ridersOf(space, entity);
    // Each round ends at a body that was not touched before. A few are enough for one tick.
    constexpr int mostRounds = 4;
    Fixed done;
    for (int round = 0; round < mostRounds && done != distance; ++round) {
        const Fixed moved = shoveTouching(space, entity, axis, distance - done);
        if (moved.isZero()) {
            break;
        }
        done += moved;
    }
    if (axis == Axis::X) {
        slideRiders(space, riders, done);
    } else if (sinks) {
        for (const Entity rider : riders) {
            move(space, rider, Axis::Y, done);
        }
    }
    return done;
}

} // namespace gantry
