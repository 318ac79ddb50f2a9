#pragma once

#include "shared/document/resolved_level.h"
#include "shared/schema/storage.h"
#include "shared/sim/world.h"

namespace gantry {

/// Gives `entity` the components of `source`, reporting each value that cannot be used as it is.
/// The Transform is left as the file has it, relative to the parent.
void instantiate(const ResolvedLevel& level, const ResolvedEntity& source, World& world,
                 Entity entity, const EntityById& entityById, Problems& problems);

} // namespace gantry
