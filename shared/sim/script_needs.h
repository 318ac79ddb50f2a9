#pragma once

#include "shared/sim/asset_use.h"
#include "shared/sim/level.h"

#include <set>

namespace gantry {

/// What the scripts of a level can come to ask for. Play reads no file, so all of it is gathered
/// when the level is compiled.
struct ScriptNeeds {
    std::set<TypeIndex> scripts;
    /// Each may be the name of an entity, which must then be in play to be found.
    std::set<std::string> words;

    /// Takes in the scripts that `resolved` has, and those that these name in their turn. Gives the
    /// files that are needed by the ones that are new.
    std::vector<AssetUse> add(const ResolvedLevel& resolved, const Registry& registry);
};

/// Whether one of the level's scripts may win it, so that it needs no Goal.
bool scriptsCanWin(const Level& level);

} // namespace gantry
