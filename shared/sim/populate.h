#pragma once

#include "shared/document/resolved_level.h"
#include "shared/sim/level.h"

#include <set>

namespace gantry {

/// Makes the entities of `resolved`, in id order, with their links and attachments, and places
/// them in world space. Those that nothing can change go into `scenery`, if that is given, unless
/// their name or id is among `wanted`.
std::vector<LevelEntity> populate(const ResolvedLevel& resolved, World& world, World* scenery,
                                  Problems& problems, const std::set<std::string>& wanted = {});

} // namespace gantry
