#pragma once

#include "shared/schema/registry.h"

namespace gantry {

/// The descriptions of the built-in components, in the order that the inspector shows them.
std::vector<ComponentType> builtinComponents();

/// A registry of just those.
const RegistryPtr& builtinRegistry();

} // namespace gantry
