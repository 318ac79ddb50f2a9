#pragma once

#include "shared/project/asset_paths.h"

namespace gantry {

/// What the Lua language server reads to complete the names of the API.
constexpr auto scriptDefinitions = "scripts/gantry.d.lua";

/// Replaces the project's definitions if they are of an earlier revision than Gantry's. Those with
/// no revision may hold their owner's lines, and are then kept beside them as `gantry.d.lua.old`.
Result<void> refreshDefinitions(const AssetPaths& paths);
/// Writes the definitions unless they are there.
Result<void> provideDefinitions(const AssetPaths& paths);

} // namespace gantry
