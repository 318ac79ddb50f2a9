#pragma once

#include "shared/components/phases.h"
#include "shared/sim/world.h"

#include <cstdint>

namespace gantry {

enum class Act : std::uint8_t {
    Idle,
    Run,
    Jump,
    Fall,
    Climb,
    Dash,
    CarryIdle,
    CarryRun,
    CarryJump,
    On,
    Off,
    Open,
    LoopedPhase,
    FittedPhase
};

/// What an entity is doing, as far as its model shows it.
struct Role {
    Act act = Act::Idle;
    Text clip; ///< The one that a phase names.

    bool operator==(const Role&) const = default;
};

/// A phase comes first, then movement, then state.
Role roleOf(const World& world, Entity entity);

/// By its state alone, which is all that a World that has not been played can tell.
Role restingRoleOf(const World& world, Entity entity);

/// The phase that it is in, if any.
const Phase* currentPhase(const World& world, Entity entity);

} // namespace gantry
