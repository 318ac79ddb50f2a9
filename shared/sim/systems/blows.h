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

/// Finds what can be struck, by hitboxes as they stand when this is made. There is one at a time.
class Victims {
public:
    explicit Victims(const Tick& tick);

    /// Those whose hitboxes touch `area`, each once and in order.
    std::vector<Entity> touching(const Box& area) const;
    /// Those that touch `entity` in any way that isTouching() counts.
    std::vector<Entity> touching(Entity entity) const;

private:
    const Tick& tick_;
};

/// Whether the blow is one that `victim` takes, even if that does it no harm.
bool takes(const World& world, Entity victim, const Blow& blow);

/// Hurts, breaks or flips `victim`. What this finishes off is removed later in the tick.
void strike(const Tick& tick, Entity victim, const Blow& blow);

/// Whether it has no health left, or is broken.
bool isFinished(const World& world, Entity entity);

} // namespace gantry
