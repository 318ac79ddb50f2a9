#pragma once

#include "shared/sim/asset_use.h"
#include "shared/sim/level.h"

namespace gantry {

struct Compiled {
    /// Always playable: where a value was refused, its default stands in.
    std::shared_ptr<const Level> level;
    Problems problems;
    std::vector<AssetUse> assets; ///< Its music and those of its spawns included.
};

/// Turns a level into its playable form. `resolved` must have come from `document` and `prefabs`,
/// which also gives the prefabs that can be spawned.
Compiled compile(const Document& document, const ResolvedLevel& resolved, Prefabs& prefabs);

} // namespace gantry
