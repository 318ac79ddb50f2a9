#pragma once

#include "editor/model/open_level.h"

#include <memory>

namespace gantry {

/// The Stage's world without what the designer has hidden, with the same handles. It is good until
/// the level next changes, and costs a copy only while something is hidden.
std::shared_ptr<const World> shownWorld(const OpenLevel& level);

/// The selection, less what is locked.
std::vector<EntityId> movableSelection(const OpenLevel& level);

/// Whether the pointer can take hold of it: it is neither hidden nor locked.
bool isWithinReach(const OpenLevel& level, const EntityId& id);

} // namespace gantry
