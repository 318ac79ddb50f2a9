#pragma once

#include "shared/sim/systems/tick.h"

// What the systems that hurt have in common.

namespace gantry {

enum class BlowKind : std::uint8_t { Touch, Smash, Stomp, Shot, Beam, Thrown };

struct Blow {
    BlowKind kind{};
    Side side{};
    int amount = 0;
    Vec2 from; ///< The victim is knocked away from here.
    Fixed knockBack;
};

/// Whether the blow is one that `victim` takes, even if that does it no harm.
bool takes(const World& world, Entity victim, const Blow& blow);

/// Hurts, breaks or flips `victim`. What this finishes off is removed later in the tick.
void strike(const Tick& tick, Entity victim, const Blow& blow);

/// Whether it has no health left, or is broken.
bool isFinished(const World& world, Entity entity);

} // namespace gantry
