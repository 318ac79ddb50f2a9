#pragma once

#include "shared/components/attachment.h"
#include "shared/components/dormant.h"
#include "shared/components/powered.h"
#include "shared/sim/world.h"

// Whether an entity is running. Every system that drives something asks here, which is what lets a
// signal turn anything on.

namespace gantry {

/// The entity, then its parent and its anchor if it is attached. What it lacks it takes from them.
inline std::array<Entity, 3> lineageOf(const World& world, Entity entity) {
    const auto* attachment = world.get<Attachment>(entity);
    return {entity, attachment ? attachment->parent : Entity{},
            attachment ? attachment->anchor : Entity{}};
}

/// Whether it, or what it is attached to, is still waiting for the camera.
inline bool isAsleep(const World& world, Entity entity) {
    return std::ranges::any_of(lineageOf(world, entity), [&](Entity part) {
        const auto* dormant = world.get<Dormant>(part);
        return dormant && !dormant->awake;
    });
}

/// Whether a signal to it is on.
inline bool isSignalled(const World& world, Entity entity) {
    const auto* powered = world.get<Powered>(entity);
    return powered && powered->live > 0;
}

/// Whether it is awake, and either nothing links to it or a signal to it is on.
inline bool isOn(const World& world, Entity entity) {
    return !isAsleep(world, entity) && (!world.has<Powered>(entity) || isSignalled(world, entity));
}

} // namespace gantry
