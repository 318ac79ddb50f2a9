#pragma once

#include "shared/core/asset_kind.h"
#include "shared/document/resolved_level.h"

namespace gantry {

/// A file that a level needs.
struct AssetUse {
    std::string reference;
    AssetKind kind;
    /// Who names it, or spawns the prefab that does. Empty for the level itself.
    EntityId entity;
    std::string component;
    std::string field;

    /// Points `problem` at this use.
    Problem blame(Problem problem) const;
};

/// Those that the entities name themselves.
std::vector<AssetUse> assetsInUse(const ResolvedLevel& resolved, const Registry& registry);

} // namespace gantry
