#pragma once

#include "shared/sim/event.h"
#include "shared/sim/space.h"
#include "shared/sim/spawn.h"

namespace gantry {

struct Scripting;

/// All that a system may touch.
struct Tick {
    const Level& level;
    World& world;
    Space& space;
    Buttons buttons;
    BoxGrid& hitboxGrid; ///< Memory that Victims and scripts' touches borrow.
    std::vector<Event>& events;
    std::vector<Spawn>& spawns;     ///< Made when the system returns.
    Scripting* scripting = nullptr; ///< Null in a level without scripts.

    /// The World for reading, which lets its entities rest.
    const World& seen() const { return world; }

    /// Tells the eye and the ear of something at the entity's centre, at its feet, or at `place`.
    void announce(EventKind kind, Entity entity) const {
        announce(kind, entity, centreOf(world, entity));
    }
    void announceAtFeet(EventKind kind, Entity entity) const {
        announce(kind, entity, {centreOf(world, entity).x, extentOf(world, entity).min.y});
    }
    void announce(EventKind kind, Entity entity, Vec2 place) const {
        events.push_back({kind,
                          entity,
                          {place.x, place.y, positionOf(world, entity).z},
                          hitboxOf(world, entity).size()});
    }
};

} // namespace gantry
