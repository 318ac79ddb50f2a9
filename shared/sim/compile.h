#pragma once

#include "shared/document/resolved_level.h"
#include "shared/sim/level.h"

namespace gantry {

struct Compiled {
    /// Always playable: where a value was refused, its default stands in.
    std::shared_ptr<const Level> level;
    Problems problems;
};

/// Turns a level into its playable form. `resolved` must have come from `document`.
Compiled compile(const Document& document, const ResolvedLevel& resolved,
                 const RegistryPtr& registry);

} // namespace gantry
