#include "shared/sim/sides.h"

#include "shared/components/health.h"
#include "shared/core/distance.h"
#include "shared/sim/power.h"
#include "shared/sim/ray.h"

namespace gantry {

Side sideOf(const World& world, Entity entity) {
    for (const Entity part : lineageOf(world, entity)) {
        if (const auto* team = world.get<Team>(part)) {
            return team->side;
        }
        if (world.has<PlayerController>(part)) {
            return Side::Player;
        }
    }
    return Side::Enemy;
}

Opponents::Opponents(const Space& space) : space_(space) {
    const World& world = space.world();
    const auto enlist = [&](Entity entity) {
        if (const Side side = sideOf(world, entity);
            side != Side::None && !isAsleep(world, entity)) {
            bySide_[static_cast<std::size_t>(side)].emplace_back(entity, centreOf(world, entity));
        }
    };
    world.each<Health>([&](Entity entity, const Health&) { enlist(entity); });
    world.each<PlayerController>([&](Entity entity, const PlayerController&) {
        if (!world.has<Health>(entity)) {
            enlist(entity);
        }
    });
}

std::optional<Vec2> Opponents::nearest(Entity seeker, Vec2 from, Fixed range,
                                       bool needsSight) const {
    const Side own = sideOf(space_.world(), seeker);
    std::optional<Vec2> way;
    for (const Side side : {Side::Player, Side::Enemy}) {
        if (side == own) {
            continue;
        }
        for (const auto& [entity, centre] : bySide_[static_cast<std::size_t>(side)]) {
            const Vec2 offset = centre - from;
            // The box is tested first because it is far cheaper than the length.
            if (entity == seeker || abs(offset.x) > range || abs(offset.y) > range) {
                continue;
            }
            if (const Fixed distance = length(offset);
                distance <= range && !(needsSight && coverAlong(space_, {from, centre}, seeker))) {
                range = distance - Fixed::epsilon();
                way = offset;
            }
        }
    }
    return way;
}

} // namespace gantry
