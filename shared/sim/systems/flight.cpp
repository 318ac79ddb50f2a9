#include "shared/components/camera.h"
#include "shared/components/scroller.h"
#include "shared/components/ship.h"
#include "shared/core/distance.h"
#include "shared/core/units.h"
#include "shared/sim/frame.h"
#include "shared/sim/motion.h"
#include "shared/sim/power.h"
#include "shared/sim/shove.h"
#include "shared/sim/systems/systems.h"

namespace gantry {
namespace {

/// The share of its speed that each axis gets when both are steered.
constexpr Fixed diagonal = 0.7071_fx;

/// How far `box` must move to lie within `frame`. Only a ship is held at the top and bottom.
Vec2 wayIntoFrame(const World& world, Entity entity, const Box& box) {
    const Box frame = cameraFrame(world);
    const auto along = [&](Axis axis) {
        return std::max(frame.min[axis] - box.min[axis], Fixed{}) +
               std::min(frame.max[axis] - box.max[axis], Fixed{});
    };
    return {along(Axis::X), world.has<Ship>(entity) ? along(Axis::Y) : Fixed{}};
}

bool isScrolling(const World& world) {
    return world.has<Scroller>(world.first<Camera>());
}

} // namespace

void scroll(const Tick& tick) {
    World& world = tick.world;
    world.each<Scroller, Camera>([&](Entity entity, Scroller& scroller, Camera& camera) {
        if (!isOn(world, entity) || isHeld(world, entity)) {
            return;
        }
        const Fixed left = scroller.distance.isZero()
                               ? Fixed::largest()
                               : std::max(scroller.distance - length(scroller.travelled), Fixed{});
        const Vec2 step = shortened(scroller.velocity / ticksPerSecond, left);
        Camera ahead = camera;
        ahead.focus = camera.focus + step;
        keepInBounds(ahead);
        const Vec2 moved = moveBy(tick.space, entity, ahead.focus - camera.focus);
        scroller.travelled = scroller.travelled + moved;
        camera.focus = camera.focus + moved;
        if (entity != world.first<Camera>()) {
            return;
        }
        world.each<PlayerController, Ship>([&](Entity ship, const PlayerController&, const Ship&) {
            if (ship != entity && !isHeld(world, ship)) {
                moveBy(tick.space, ship, moved);
            }
        });
    });
}

void flyShips(const Tick& tick) {
    World& world = tick.world;
    world.each<Ship>([&](Entity entity, Ship& ship) {
        if (isHeld(world, entity)) {
            return;
        }
        const Intent intent = intentOf(world, entity);
        const int forwards =
            intent.relative && !ship.screenDirections ? facingOf(world, entity) : 1;
        const Fixed top = (intent.speed.isZero() ? ship.speed : intent.speed) *
                          (intent.moveX != 0 && intent.moveY != 0 ? diagonal : 1_fx);
        const auto fly = [&](Axis axis, Fixed& velocity, int heading) {
            velocity = approach(velocity, top * heading, perTick(ship.acceleration));
            if (!velocity.isZero() && shove(tick.space, entity, axis, perTick(velocity)).isZero() &&
                !perTick(velocity).isZero()) {
                velocity = {};
            }
        };
        fly(Axis::X, ship.velocity.x, intent.moveX * forwards);
        fly(Axis::Y, ship.velocity.y, intent.moveY);
    });
}

void keepPlayersInFrame(const Tick& tick) {
    World& world = tick.world;
    if (!isScrolling(world)) {
        return;
    }
    world.each<PlayerController>([&](Entity entity, const PlayerController&) {
        if (!isHeld(world, entity)) {
            moveBy(tick.space, entity, wayIntoFrame(world, entity, extentOf(world, entity)));
        }
    });
}

bool isLeftBehind(const World& world, Entity entity) {
    const Vec2 centre = centreOf(world, entity);
    return isScrolling(world) && wayIntoFrame(world, entity, {centre, centre}) != Vec2{};
}

} // namespace gantry
