#include "shared/components/walker.h"
#include "shared/sim/motion.h"
#include "shared/sim/systems/systems.h"

namespace gantry {
namespace {

/// Below this vertical speed a held jump floats, at half gravity, which makes the top easy to aim.
constexpr Fixed apexSpeed = 5_fx;

/// How near a wall must be to jump off it.
constexpr Fixed wallReach = 0.125_fx;
/// For this many ticks a wall jump cannot be steered, so holding towards the wall still leaves it.
constexpr int kickTime = 10;

/// One walker's turn.
struct Stride {
    const Tick& tick;
    Entity entity;
    Walker& walker;
    Intent intent;

    /// Whether a dash has taken this tick.
    bool dash(Gravity* gravity) const {
        if (walker.dashLeft == 0 && (walker.climbing || !isAirborne(tick.world, entity))) {
            walker.dashUsed = false;
        }
        if (walker.dash && intent.fire && !walker.dashUsed) {
            tick.announceAtFeet(EventKind::Dash, entity);
            walker.dashUsed = true;
            walker.dashLeft = walker.dashTime;
            walker.holdLeft = walker.kickLeft = 0;
            const int direction = intent.moveX != 0 ? intent.moveX : facingOf(tick.world, entity);
            walker.velocity = walker.dashSpeed * direction;
            face(tick.world, entity, direction);
        }
        if (walker.dashLeft == 0) {
            return false;
        }
        --walker.dashLeft;
        if (gravity) {
            gravity->yVelocity = gravity->pull = {};
        }
        return true;
    }

    void run() const {
        if (walker.kickLeft > 0) {
            --walker.kickLeft;
            return;
        }
        Fixed top = intent.speed.isZero() ? walker.runSpeed : intent.speed;
        if (loadOf(tick.world, entity)) {
            top = std::min(top, walker.carrySpeed);
        }
        Fixed acceleration = walker.acceleration;
        if (walker.climbing) {
            top = std::min(top, walker.climbSpeed);
        } else if (isAirborne(tick.world, entity)) {
            acceleration = acceleration * walker.airControl;
        }
        walker.velocity = approach(walker.velocity, top * intent.moveX, perTick(acceleration));
        face(tick.world, entity, intent.moveX);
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
        shiftWithLoad(tick.space, entity, down);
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

    bool kickOffWall() const {
        for (const int side : {facingOf(tick.world, entity), -facingOf(tick.world, entity)}) {
            const auto wall = probe(tick.space, entity, Axis::X, wallReach * side).obstacle;
            if (wall && !wall->rises(side)) {
                walker.velocity = walker.runSpeed * -side;
                walker.kickLeft = kickTime;
                face(tick.world, entity, -side);
                return true;
            }
        }
        return false;
    }

    /// Whether it has something other than the ground to jump from, which this then uses up.
    bool jumpInAir() const {
        if (walker.wallJump && kickOffWall()) {
            return true;
        }
        const bool hasOne = walker.airJumpsUsed < walker.airJumps;
        walker.airJumpsUsed += hasOne ? 1 : 0;
        return hasOne;
    }

    void jump(Gravity& gravity) const {
        const bool hasFooting = gravity.grounded || walker.climbing;
        const bool canJump = hasFooting || walker.coyoteLeft > 0;
        const bool wantsJump = intent.jump || walker.bufferLeft > 0;
        walker.coyoteLeft = hasFooting ? walker.coyoteTime : std::max(walker.coyoteLeft - 1, 0);
        walker.bufferLeft = intent.jump ? walker.jumpBuffer : std::max(walker.bufferLeft - 1, 0);
        if (hasFooting) {
            walker.airJumpsUsed = walker.kickLeft = 0;
        }
        if (canJump ? wantsJump : intent.jump && jumpInAir()) {
            walker.coyoteLeft = 0;
            walker.bufferLeft = 0;
            if (intent.moveY >= 0 || !dropThrough(gravity)) {
                tick.announceAtFeet(EventKind::Jump, entity);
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
        auto* gravity = tick.world.get<Gravity>(entity);
        if (stride.dash(gravity)) {
            return;
        }
        stride.run();
        if (gravity) {
            stride.climb(*gravity);
            stride.jump(*gravity);
        }
    });
}

} // namespace gantry
