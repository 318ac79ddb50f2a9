#pragma once

#include "shared/project/asset_paths.h"
#include "shared/sim/compile.h"

namespace gantry {

/// Compiles a level and lists all that is wrong with it: what compiling found, unknown keys,
/// missing files, missing companions and idle links. A message about an entity starts with its
/// name.
Compiled compileAndCheck(const Document& document, const ResolvedLevel& resolved, Prefabs& prefabs,
                         const AssetPaths& paths);

/// Warns of a level with no player or no goal. It runs all the same, so only a check says this.
Problems missingRoles(const Level& level);

} // namespace gantry
