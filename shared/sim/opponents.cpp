#include "shared/sim/opponents.h"

#include "shared/components/health.h"
#include "shared/sim/power.h"
#include "shared/sim/ray.h"
#include "shared/sim/sides.h"

namespace gantry {

Opponents::Opponents(const Space& space) : space_(space) {
    const World& world = space.world();
    const auto enlist = [&](Entity entity) {
        if (const Side side = sideOf(world, entity);
            side != Side::None && !isAsleep(world, entity)) {
            bySide_[static_cast<std::size_t>(side)].add(entity, centreOf(world, entity));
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
    const auto counts = [&](Entity entity, Vec2 centre) {
        return entity != seeker && !(needsSight && coverAlong(space_, {from, centre}, seeker));
    };
    const Side own = sideOf(space_.world(), seeker);
    std::optional<Vec2> way;
    for (const Side side : {Side::Player, Side::Enemy}) {
        if (side == own) {
            continue;
        }
        const PointTree::Nearest found =
            bySide_[static_cast<std::size_t>(side)].nearest(from, range, std::cref(counts));
        space_.memory().comparisons += found.compared;
        if (found.place) {
            way = *found.place - from;
            range = found.distance - Fixed::epsilon();
        }
    }
    return way;
}

} // namespace gantry
