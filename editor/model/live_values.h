#pragma once

#include "shared/document/prefabs.h"
#include "shared/sim/level.h"

// What a running game says of the entities of the level that it was compiled from.

namespace gantry {

/// False once it has been destroyed, and for one that was made after the level was compiled.
bool isInGame(const Level& level, const World& world, const EntityId& id);

/// Every field of the component as it is in `world`, in a file's terms: a place is relative to the
/// parent, and a link is an id. Nothing if the entity or the component is not there.
std::optional<Record> liveValues(const Level& level, const World& world,
                                 const ResolvedEntity& entity, const std::string& component);

} // namespace gantry
