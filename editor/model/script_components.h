#pragma once

#include "shared/core/files.h"
#include "shared/schema/registry.h"

// Which script makes which component, whether or not the script loads.

namespace gantry {

/// Whether a component's name may hold it.
bool isOfComponentName(char letter);

/// The component that a script makes, or would make if it loaded. Empty if it does not say.
std::string componentOfScript(const Registry& registry, const Path& file);

/// Why a component that the registry lacks is not in it, if a script of that name does not load.
const Problem* faultOfScript(const Registry& registry, const std::string& component);

/// The file of a component's script, whether that loads or not. Empty if it has none.
Path scriptOfComponent(const Registry& registry, const std::string& component);

} // namespace gantry
