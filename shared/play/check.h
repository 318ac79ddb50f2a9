#pragma once

#include "shared/project/asset_paths.h"
#include "shared/sim/compile.h"

namespace gantry {

/// A model or an image that an entity names.
struct AssetUse {
    std::string reference;
    AssetKind kind;
    EntityId entity;
    std::string component;
    std::string field;

    /// Points `problem` at this use.
    Problem blame(Problem problem) const;
};

std::vector<AssetUse> assetsInUse(const ResolvedLevel& resolved, const Registry& registry);

/// Compiles a level and lists all that is wrong with it: what compiling found, unknown keys,
/// missing files and missing companions. A message about an entity starts with its name.
Compiled compileAndCheck(const Document& document, const ResolvedLevel& resolved,
                         const RegistryPtr& registry, const AssetPaths& paths);

/// Warns of a level with no player or no goal. It runs all the same, so only a check says this.
Problems missingRoles(const Level& level);

} // namespace gantry
