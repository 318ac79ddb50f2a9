#include "shared/time/start_place.h"

#include "shared/components/scroller.h"
#include "shared/sim/space.h"
#include "shared/sim/systems/systems.h"

namespace gantry {
namespace {

/// The player's box at `point`, or as little above it as leaves it free.
std::optional<Box> freeBox(const Space& space, Entity player, Vec2 point) {
    constexpr int quarters = 48;
    const Box box = extentOf(space.world(), player).moved(point - centreOf(space.world(), player));
    for (int quarter = 0; quarter <= quarters; ++quarter) {
        if (const Box raised = box.moved({{}, Fixed::fromInt(quarter) / 4});
            space.isFree(raised, {player, {}})) {
            return raised;
        }
    }
    return {};
}

/// The part of `offset` that lies along a scroller's way.
Vec2 along(const Scroller& scroller, Vec2 offset) {
    const Axis axis = abs(scroller.velocity.x) >= abs(scroller.velocity.y) ? Axis::X : Axis::Y;
    const bool isAhead = offset[axis].sign() == scroller.velocity[axis].sign();
    const Fixed most = scroller.distance.isZero() ? Fixed::largest() : scroller.distance;
    return isAhead ? Vec2::along(axis, std::clamp(offset[axis], -most, most)) : Vec2{};
}

} // namespace

std::optional<Vec2> standingPlace(const Level& level, Vec2 point) {
    constexpr Fixed farthest = 40_fx;
    World world = level.start;
    SpaceMemory memory;
    const Space space(level, world, memory);
    const Entity player = world.first<PlayerController>();
    const auto box = player ? freeBox(space, player, point) : std::nullopt;
    if (!box) {
        return {};
    }
    const Sweep drop = space.sweep(*box, Axis::Y, -farthest, {player, {}});
    return drop.obstacle ? std::optional(box->centre() + Vec2{{}, drop.distance}) : std::nullopt;
}

std::shared_ptr<const Level> startingAt(const std::shared_ptr<const Level>& level, Vec2 point) {
    const Entity player = level->start.first<PlayerController>();
    if (!player) {
        return level;
    }
    const auto moved = std::make_shared<Level>(*level);
    World& world = moved->start;
    SpaceMemory memory;
    Space space(*moved, world, memory);
    const auto box = freeBox(space, player, point);
    const Vec2 offset = (box ? box->centre() : point) - centreOf(world, player);
    space.shift(player, offset);
    world.each<Scroller, Transform>([&](Entity camera, Scroller& scroller, const Transform&) {
        const Vec2 skipped = along(scroller, offset);
        space.shift(camera, camera == player ? Vec2{} : skipped);
        // Not `travelled`, which a lost life adds to the player's start. Zero would be no end.
        if (!scroller.distance.isZero()) {
            scroller.distance =
                std::max(scroller.distance - abs(skipped.x + skipped.y), Fixed::epsilon());
        }
    });
    world.each<Attachment>([&](Entity child, const Attachment& attachment) {
        space.shift(child, centreOf(world, attachment.anchor) + attachment.offset -
                               centreOf(world, child));
    });
    placeCameras(*moved, world);
    return moved;
}

} // namespace gantry
