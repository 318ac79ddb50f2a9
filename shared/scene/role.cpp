#include "shared/scene/role.h"

#include "shared/components/beam.h"
#include "shared/components/checkpoint.h"
#include "shared/components/conveyor.h"
#include "shared/components/door.h"
#include "shared/components/goal.h"
#include "shared/components/light.h"
#include "shared/components/path_follower.h"
#include "shared/components/signal.h"
#include "shared/components/spawner.h"
#include "shared/components/teleporter.h"
#include "shared/components/walker.h"
#include "shared/sim/bodies.h"
#include "shared/sim/power.h"

namespace gantry {
namespace {

/// Cells a second. Anything slower is the end of a skid.
constexpr Fixed slowestRun = 0.25_fx;

template <class... Ts>
bool hasAny(const World& world, Entity entity) {
    return (world.has<Ts>(entity) || ...);
}

Act movementOf(const World& world, Entity entity, const Walker& walker) {
    const bool carries = static_cast<bool>(loadOf(world, entity));
    if (walker.climbing) {
        return Act::Climb;
    }
    if (carries && isAirborne(world, entity)) {
        return Act::CarryJump;
    }
    if (!carries && walker.dashLeft > 0) {
        return Act::Dash;
    }
    if (isAirborne(world, entity)) {
        return world.get<Gravity>(entity)->yVelocity > Fixed{} ? Act::Jump : Act::Fall;
    }
    if (abs(walker.velocity) >= slowestRun && world.progress().outcome == Outcome::Playing) {
        return carries ? Act::CarryRun : Act::Run;
    }
    return carries ? Act::CarryIdle : Act::Idle;
}

} // namespace

const Phase* currentPhase(const World& world, Entity entity) {
    const auto* phases = world.get<Phases>(entity);
    if (!phases || !isOn(world, entity)) {
        return nullptr;
    }
    const auto rows = world.constants()[phases->phases];
    return phases->current >= 0 && phases->current < std::ssize(rows) ? &rows[phases->current]
                                                                      : nullptr;
}

Role restingRoleOf(const World& world, Entity entity) {
    const auto state = [](bool on) { return Role{on ? Act::On : Act::Off}; };
    if (world.has<Door>(entity)) {
        return {Act::Open};
    }
    if (world.has<Checkpoint>(entity)) {
        return state(world.progress().checkpoint == entity);
    }
    if (const auto* signal = world.get<Signal>(entity)) {
        return state(signal->on);
    }
    if (hasAny<Powered, Conveyor, Teleporter, Spawner, Goal, Beam, PathFollower, Light>(world,
                                                                                        entity)) {
        return state(isOn(world, entity));
    }
    return {};
}

Role roleOf(const World& world, Entity entity) {
    if (const Phase* phase = currentPhase(world, entity);
        phase && !world.constants()[phase->animation].empty()) {
        return {phase->loop ? Act::LoopedPhase : Act::FittedPhase, phase->animation};
    }
    const auto* walker = world.get<Walker>(entity);
    const Act movement = walker ? movementOf(world, entity, *walker) : Act::Idle;
    return movement == Act::Idle ? restingRoleOf(world, entity) : Role{movement};
}

} // namespace gantry
