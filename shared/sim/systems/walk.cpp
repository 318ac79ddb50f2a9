#include "shared/components/walker.h"
#include "shared/sim/motion.h"
#include "shared/sim/systems/systems.h"

namespace gantry {
namespace {

/// Below this vertical speed a held jump floats, at half gravity, which makes the top easy to aim.
constexpr Fixed apexSpeed = 5_fx;

/// One walker's turn.
struct Stride {
    const Tick& tick;
    Entity entity;
    Walker& walker;
    Intent intent;

    void run() const {
        Fixed top = loadOf(tick.world, entity) ? std::min(walker.carrySpeed, walker.runSpeed)
                                               : walker.runSpeed;
        Fixed acceleration = walker.acceleration;
        if (walker.climbing) {
            top = std::min(top, walker.climbSpeed);
        } else if (isAirborne(tick.world, entity)) {
            acceleration = acceleration * walker.airControl;
        }
        walker.velocity = approach(walker.velocity, top * intent.moveX, perTick(acceleration));
        if (auto* facing = tick.world.get<Facing>(entity); facing && intent.moveX != 0) {
            facing->direction = intent.moveX < 0 ? Direction::Left : Direction::Right;
        }
    }

    /// Whether a ladder crosses the body's middle, were it lower by `drop`.
    bool isOnLadder(Fixed drop) const {
        const Box box = extentOf(tick.world, entity).moved({{}, -drop});
        const Box spine = Box::around(box.centre(), {{}, box.size().y});
        bool found = false;
        tick.space.eachCell(spine, [&](GridPoint place, Cell cell, const Terrain&) {
            found = found || (cell == Cell::Ladder && cellBox(place).overlaps(spine));
        });
        return found;
    }

    /// Steps just below the top of a one-way platform, if nothing else holds the body up.
    bool dropThrough(Gravity& gravity) const {
        const Vec2 down{{}, -roundingSlack - Fixed::epsilon()};
        const Movers movers{entity, loadOf(tick.world, entity)};
        const auto hasRoom = [&](Entity part) {
            return !part || tick.space.isFree(extentOf(tick.world, part).moved(down), movers);
        };
        if (!gravity.grounded || !hasRoom(movers.body) || !hasRoom(movers.load)) {
            return false;
        }
        tick.space.shift(movers.body, down);
        tick.space.shift(movers.load, down);
        gravity.grounded = false;
        return true;
    }

    void climb(Gravity& gravity) const {
        if (intent.moveY < 0 && isOnLadder(Fixed::epsilon())) {
            dropThrough(gravity);
        }
        const bool wasClimbing = walker.climbing;
        const bool grips = wasClimbing || (intent.moveY != 0 && walker.holdLeft == 0);
        walker.climbing = grips && (intent.moveY > 0 || !gravity.grounded) && isOnLadder({});
        if (walker.climbing) {
            gravity.yVelocity = walker.climbSpeed * intent.moveY;
            gravity.pull = {};
        } else if (wasClimbing) {
            gravity.yVelocity = {};
        }
    }

    void jump(Gravity& gravity) const {
        const bool hasFooting = gravity.grounded || walker.climbing;
        const bool canJump = hasFooting || walker.coyoteLeft > 0;
        const bool wantsJump = intent.jump || walker.bufferLeft > 0;
        walker.coyoteLeft = hasFooting ? walker.coyoteTime : std::max(walker.coyoteLeft - 1, 0);
        walker.bufferLeft = intent.jump ? walker.jumpBuffer : std::max(walker.bufferLeft - 1, 0);
        if (canJump && wantsJump) {
            walker.coyoteLeft = 0;
            walker.bufferLeft = 0;
            if (intent.moveY >= 0 || !dropThrough(gravity)) {
                gravity.yVelocity = walker.jumpSpeed;
                gravity.grounded = false;
                walker.holdLeft = walker.jumpHold;
                walker.climbing = false;
            }
        }
        if (!intent.jumpHeld || gravity.yVelocity.sign() <= 0) {
            walker.holdLeft = 0;
        }
        if (walker.holdLeft > 0) {
            --walker.holdLeft;
            gravity.pull = {};
        } else if (intent.jumpHeld && !walker.climbing && abs(gravity.yVelocity) < apexSpeed) {
            gravity.pull = 0.5_fx;
        }
    }
};

} // namespace

void walk(const Tick& tick) {
    tick.world.each<Walker>([&](Entity entity, Walker& walker) {
        if (isHeld(tick.world, entity)) {
            walker.velocity = {};
            return;
        }
        const Stride stride{tick, entity, walker, intentOf(tick.world, entity)};
        stride.run();
        if (auto* gravity = tick.world.get<Gravity>(entity)) {
            stride.climb(*gravity);
            stride.jump(*gravity);
        }
    });
}

} // namespace gantry
