#include "shared/sim/systems/systems.h"
#include "shared/sim/turns.h"

#include <set>
#include <tuple>

namespace gantry {
namespace {

/// Bodies are freed from the bottom up, and of two that overlap it is the later one that moves.
constexpr auto rankToFree = [](const Space& space, Entity entity, const Gravity& /*gravity*/) {
    const Box* box = space.boxOf(entity);
    return box && !isHeld(space.world(), entity) ? std::optional(Turns::rankAt(box->min.y))
                                                 : std::nullopt;
};

class Escape {
public:
    Escape(const Tick& tick, Entity entity, Turns& turns)
        : tick_(tick), movers_{entity, loadOf(tick.world, entity)},
          box_(extentOf(tick.world, entity)), turns_(turns) {}

    /// The smallest move that frees the body, with a strong liking for up. Zero if it is free, or
    /// is squeezed with no way out.
    Vec2 find() const {
        if (!blockerAt({})) {
            return {};
        }
        // A body that only other bodies have got into must not escape through a wall.
        const bool isBuried = crossesWall({}, {});
        constexpr int mostTries = 64;
        std::set<std::tuple<Fixed, Fixed, Fixed>> open{{}};
        std::set<std::pair<Fixed, Fixed>> seen;
        for (int tries = 0; tries < mostTries && !open.empty(); ++tries) {
            const auto [cost, x, y] = open.extract(open.begin()).value();
            const auto blocker = blockerAt({x, y});
            if (!blocker) {
                return {x, y};
            }
            for (const Vec2 next : waysOut(*blocker, {x, y})) {
                if ((isBuried || !crossesWall({x, y}, next)) &&
                    seen.emplace(next.x, next.y).second) {
                    open.emplace(costOf(next), next.x, next.y);
                }
            }
        }
        const Vec2 up = straightUp();
        return isBuried || !crossesWall({}, up) ? up : Vec2{};
    }

private:
    static Fixed costOf(Vec2 offset) {
        return abs(offset.x) * 2 + (offset.y.sign() < 0 ? -offset.y * 4 : offset.y);
    }

    std::array<Vec2, 4> waysOut(const Obstacle& blocker, Vec2 offset) const {
        const Box wide = blocker.facing(box_.moved(offset), Axis::X);
        const Box tall = blocker.facing(box_.moved(offset), Axis::Y);
        return {Vec2{offset.x, tall.max.y - box_.min.y}, Vec2{offset.x, tall.min.y - box_.max.y},
                Vec2{wide.max.x - box_.min.x, offset.y}, Vec2{wide.min.x - box_.max.x, offset.y}};
    }

    /// For a body that is buried deep. It goes on from here in the next tick if this is not enough.
    Vec2 straightUp() const {
        constexpr int mostSteps = 256;
        Vec2 offset;
        for (int step = 0; step < mostSteps; ++step) {
            const auto blocker = blockerAt(offset);
            if (!blocker) {
                break;
            }
            offset = waysOut(*blocker, offset)[0];
        }
        return offset;
    }

    /// Whether terrain or scenery lies on the straight way between two offsets, ends included.
    bool crossesWall(Vec2 from, Vec2 to) const {
        return !tick_.space.isClearOfFixtures(box_.moved(from).united(box_.moved(to)));
    }

    /// The highest of the obstacles that the body would be inside.
    std::optional<Obstacle> blockerAt(Vec2 offset) const {
        const Box box = box_.moved(offset);
        const auto rank = [](const Obstacle& obstacle) {
            return std::pair(obstacle.box.max.y, obstacle.entity);
        };
        std::optional<Obstacle> highest;
        tick_.space.eachObstacle(box, movers_, [&](const Obstacle& obstacle) {
            if (obstacle.contains(box) && (!highest || rank(obstacle) > rank(*highest)) &&
                !turns_.isWaiting(obstacle.entity)) {
                highest = obstacle;
            }
        });
        return highest;
    }

    const Tick& tick_;
    Movers movers_;
    Box box_;
    Turns& turns_;
};

/// Whether any body is stuck. Those do not rest, since a way out may open far from them.
bool stirStuckBodies(const Tick& tick) {
    bool found = false;
    tick.world.eachStirring<Gravity>([&](Entity entity, const Gravity&) {
        if (tick.space.isStuck(entity)) {
            tick.world.rest().stir(entity.index);
            found = true;
        }
    });
    return found;
}

} // namespace

void freeStuckBodies(const Tick& tick) {
    if (!stirStuckBodies(tick)) {
        return;
    }
    Turns turns(tick.space, rankToFree);
    while (const Entity entity = turns.next()) {
        const Vec2 offset = Escape(tick, entity, turns).find();
        if (offset == Vec2{}) {
            continue;
        }
        tick.space.shift(entity, offset);
        // Its load may have no room where it now is, so it lets go.
        if (auto* carrier = tick.world.get<Carrier>(entity)) {
            carrier->load = {};
        }
    }
}

} // namespace gantry
