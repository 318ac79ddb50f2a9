#include "shared/components/phases.h"

#include "shared/components/breakable.h"
#include "shared/components/health.h"
#include "shared/components/ship.h"
#include "shared/sim/opponents.h"
#include "shared/sim/power.h"
#include "shared/sim/systems/ground.h"
#include "shared/sim/systems/systems.h"

namespace gantry {
namespace {

bool isDue(const World& world, Entity entity, const Phase& phase) {
    const auto* health = world.get<Health>(entity);
    return !health || std::int64_t{health->points - health->lost} * 100 <=
                          std::int64_t{health->points} * phase.belowHealth;
}

void beginNext(const Tick& tick, Entity entity, Phases& phases) {
    const std::span<const Phase> rows = tick.world.constants()[phases.phases];
    const auto count = static_cast<int>(rows.size());
    // A script may have set it to anything.
    const int finished = std::max(std::exchange(phases.current, -1), -1);
    for (int ahead = 1; ahead <= count; ++ahead) {
        const int index = (finished + ahead) % count;
        if (isDue(tick.world, entity, rows[index])) {
            phases = {phases.phases, index, 0, facingOf(tick.world, entity)};
            if (rows[index].warn) {
                tick.announce(EventKind::Warn, entity);
            }
            return;
        }
    }
}

/// Whether a charge has met a ledge, or something that does not break.
bool hasCrashed(const Tick& tick, Entity entity, const Phases& phases, const Phase& phase) {
    if (phase.move != PhaseMove::Charge) {
        return false;
    }
    const auto wall = wallAhead(tick.space, entity, Axis::X, phases.heading);
    return (wall && !tick.world.has<Breakable>(wall->entity)) ||
           (!phase.jump && isAtBrink(tick.space, entity, phases.heading));
}

/// Takes this tick's share of the way to the phase's size, if there is room.
void resize(const Tick& tick, Entity entity, const Phase& phase, int ticksLeft) {
    const World& world = tick.world;
    const auto* collidable = world.get<Collidable>(entity);
    if (!collidable || phase.size.x.isZero() || phase.size.y.isZero() ||
        phase.size == collidable->size || loadOf(world, entity) || isHeld(world, entity)) {
        return;
    }
    const Vec2 size = collidable->size + (phase.size - collidable->size) / ticksLeft;
    const Box resized = boxAt(*world.get<Transform>(entity), size);
    const Vec2 rise{{}, extentOf(world, entity).min.y - resized.min.y};
    if (tick.space.isFree(resized.moved(rise), {entity, {}})) {
        tick.world.get<Collidable>(entity)->size = size;
        tick.space.shift(entity, rise);
    }
}

void steer(const Tick& tick, Entity entity, const Phases& phases, const Phase& phase, Vec2 way) {
    World& world = tick.world;
    Intent& intent = *world.get<Intent>(entity);
    intent.speed = phase.speed;
    intent.fireHeld = intent.fireHeld || phase.fire;
    intent.jumpHeld = intent.jumpHeld || phase.jump;
    intent.jump = intent.jump || (phase.jump && !isAirborne(world, entity));
    switch (phase.move) {
    case PhaseMove::Stay:
        // Not while it fires, so that getting behind it is a way to dodge.
        if (!phase.fire && !world.has<Ship>(entity)) {
            face(world, entity, way.x.sign());
        }
        break;
    case PhaseMove::Chase:
    case PhaseMove::Flee: {
        const int towards = phase.move == PhaseMove::Chase ? 1 : -1;
        intent.moveX = headingFor(way.x) * towards;
        intent.moveY = headingFor(way.y) * towards;
        if (intent.moveX != 0 && !phase.jump && isAtBrink(tick.space, entity, intent.moveX)) {
            intent.moveX = 0;
        }
        break;
    }
    case PhaseMove::Level:
        intent.moveY = headingFor(way.y);
        break;
    case PhaseMove::Charge:
        intent.moveX = phases.heading;
        break;
    }
}

} // namespace

void controlPhases(const Tick& tick) {
    World& world = tick.world;
    if (world.count<Phases>() == 0) {
        return;
    }
    const Opponents opponents(tick.space);
    world.each<Phases, Transform>([&](Entity entity, Phases& phases, const Transform& transform) {
        if (!isOn(world, entity)) {
            phases = {phases.phases};
            return;
        }
        const Phase* phase = phases.now(world.constants());
        if (phase && hasCrashed(tick, entity, phases, *phase)) {
            tick.announce(EventKind::Impact, entity);
            phase = nullptr;
        }
        if (!phase || ++phases.elapsed >= phase->duration) {
            beginNext(tick, entity, phases);
            phase = phases.now(world.constants());
        }
        if (phase) {
            const auto way =
                opponents.nearest(entity, transform.position.xy(), Fixed::largest(), false);
            steer(tick, entity, phases, *phase, way.value_or(Vec2{}));
            resize(tick, entity, *phase, phase->duration - phases.elapsed);
        }
    });
}

} // namespace gantry
