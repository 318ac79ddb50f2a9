#pragma once

#include "editor/model/fixes.h"

// What the files that write fixes share. Each function is for one or two of shared/core/rules.h.

namespace gantry {

struct Fault {
    const Problem& problem;
    const OpenLevel& level;
    OpenProject& project;
    const ResolvedEntity* entity; ///< Null for a problem of the level itself.
};

/// For an edit that cannot fail.
Fix sureFix(std::string label, const std::function<void(Transaction&)>& change);

// In start_fixes.cpp.
std::optional<Fix> placePlayer(const Fault& fault);
std::optional<Fix> placeGoal(const Fault& fault);
std::optional<Fix> moveOutOfWall(const Fault& fault);

// In file_fixes.cpp.
std::optional<Fix> mendReference(const Fault& fault);
std::optional<Fix> breakPrefabCycle(const Fault& fault);

} // namespace gantry
