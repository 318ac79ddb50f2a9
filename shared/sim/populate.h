#pragma once

#include "shared/document/resolved_level.h"
#include "shared/sim/level.h"

namespace gantry {

/// Makes the entities of `resolved`, in id order, with their links and attachments, and places
/// them in world space. Those that nothing can change go into `scenery`, if that is given.
std::vector<LevelEntity> populate(const ResolvedLevel& resolved, World& world, World* scenery,
                                  Problems& problems);

} // namespace gantry
