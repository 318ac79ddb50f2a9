#pragma once

#include "shared/components/event_kind.h"
#include "shared/core/entity.h"
#include "shared/core/geometry.h"

namespace gantry {

/// Something that happened in a tick, for sound and particles to answer.
struct Event {
    EventKind kind{};
    Entity entity; ///< What did it, or had it done to it. It may be gone by the end of the tick.
    /// The feet for a step, jump or landing, the muzzle for a shot, and otherwise the centre.
    Vec3 position;
    Vec2 size; ///< Of the entity's hitbox.
};

} // namespace gantry
