#pragma once

#include "shared/document/resolved_level.h"
#include "shared/sim/level.h"

namespace gantry {

/// Why scripts did not load. Each is an error for a level that may be using that script, and
/// otherwise only for a check. A shipped game goes on without it.
Problems brokenScripts(const ResolvedLevel& resolved, const Registry& registry);

/// Every level reports every broken script. This keeps the first report of each.
void dropRepeatedScripts(Problems& problems);

/// What fails when the level is left to itself for its first ten seconds.
Problems trialErrors(const std::shared_ptr<const Level>& level);

} // namespace gantry
