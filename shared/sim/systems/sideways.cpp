#include "shared/components/horizontal_velocity.h"
#include "shared/components/walker.h"
#include "shared/sim/motion.h"
#include "shared/sim/sort_unique.h"
#include "shared/sim/systems/systems.h"

namespace gantry {
namespace {

/// How quickly a thrown thing stops once it is not falling, in cells/s².
constexpr Fixed throwFriction = 160_fx;

/// Calls `visit(Fixed&)` with each velocity that moves the entity sideways. They add up.
template <class AnyWorld, class Visit>
void eachVelocity(AnyWorld& world, Entity entity, Visit visit) {
    if (auto* walker = world.template get<Walker>(entity)) {
        visit(walker->velocity);
    }
    if (auto* sliding = world.template get<HorizontalVelocity>(entity)) {
        visit(sliding->velocity);
    }
    if (auto* pickupable = world.template get<Pickupable>(entity)) {
        visit(pickupable->thrownVelocity);
    }
}

/// A walker's foot comes down each time that it passes a multiple of its pace.
void announceFootfall(const Tick& tick, Entity entity, Fixed moved) {
    constexpr Fixed pace = 1.5_fx;
    const Fixed x = centreOf(tick.world, entity).x;
    if (tick.world.has<Walker>(entity) && !isAirborne(tick.world, entity) &&
        (x / pace).floor() != ((x - moved) / pace).floor()) {
        tick.announceAtFeet(EventKind::Step, entity);
    }
}

struct Step {
    int direction; ///< Only steps that go the same way compare by place, so the origin is moot.
    Fixed behind;  ///< Lower is further ahead in its direction of travel.
    Entity entity;
    Fixed distance;

    auto operator<=>(const Step&) const = default;
};

/// Calls `visit(Entity, Owner&)` for each in which that velocity is not zero, and so stirs it.
template <class Owner, class Visit>
void eachMoving(World& world, Fixed Owner::* velocity, Visit visit) {
    world.eachStirring<Owner>([&](Entity entity, const Owner& owner) {
        if (!(owner.*velocity).isZero()) {
            visit(entity, *world.get<Owner>(entity));
        }
    });
}

/// Whether it only drifts: it can neither meet, carry nor ride anything, so it needs no turn.
bool onlyDrifts(const Tick& tick, Entity entity) {
    const World& world = tick.world;
    return !world.has<Collidable>(entity) && !world.has<Gravity>(entity) &&
           !world.has<Walker>(entity) && !world.has<Pickupable>(entity) &&
           !world.has<Carrier>(entity);
}

/// Moves what only drifts, and gives the steps of the rest. The front of a chain goes first, so
/// that every link stays in contact with the next.
std::vector<Step> driftAndPlan(const Tick& tick) {
    std::vector<Step> steps;
    const auto plan = [&](Entity entity, const auto&) {
        Fixed distance;
        eachVelocity(tick.seen(), entity, [&](Fixed velocity) { distance += perTick(velocity); });
        const auto* transform = tick.seen().get<Transform>(entity);
        if (transform && !distance.isZero() && !isHeld(tick.world, entity)) {
            const int direction = distance.sign();
            steps.push_back({direction, transform->position.x * -direction, entity, distance});
        }
    };
    eachMoving(tick.world, &Walker::velocity, plan);
    eachMoving(tick.world, &HorizontalVelocity::velocity,
               [&](Entity entity, const HorizontalVelocity& sliding) {
                   if (onlyDrifts(tick, entity)) {
                       tick.space.shift(entity, {perTick(sliding.velocity), {}});
                   } else {
                       plan(entity, sliding);
                   }
               });
    eachMoving(tick.world, &Pickupable::thrownVelocity, plan);
    sortUnique(steps);
    return steps;
}

} // namespace

void moveSideways(const Tick& tick) {
    World& world = tick.world;
    for (const Step& step : driftAndPlan(tick)) {
        const Sweep moved = slide(tick.space, step.entity, step.distance);
        announceFootfall(tick, step.entity, moved.distance);
        if (!moved.obstacle) {
            continue;
        }
        // It keeps the speed that it managed, which is that of whatever it is pushing.
        const Fixed managed = abs(moved.distance) * ticksPerSecond;
        eachVelocity(world, step.entity, [&](Fixed& velocity) {
            velocity = std::min(velocity * step.direction, managed) * step.direction;
        });
    }
}

void applyFriction(const Tick& tick) {
    const auto slow = [&](Entity entity, Fixed& velocity, Fixed friction) {
        if (!isAirborne(tick.world, entity)) {
            velocity = approach(velocity, {}, perTick(friction));
        }
    };
    eachMoving(tick.world, &HorizontalVelocity::velocity,
               [&](Entity entity, HorizontalVelocity& sliding) {
                   slow(entity, sliding.velocity, sliding.friction);
               });
    eachMoving(tick.world, &Pickupable::thrownVelocity, [&](Entity entity, Pickupable& pickupable) {
        slow(entity, pickupable.thrownVelocity, throwFriction);
    });
}

} // namespace gantry
