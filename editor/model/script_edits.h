#pragma once

#include "editor/model/file_edits.h"
#include "editor/model/usages.h"

// A project's script components, as files.

namespace gantry {

/// What the Lua language server reads to complete the names of the API.
constexpr auto scriptDefinitions = "scripts/gantry.d.lua";

/// `HomingMissile` for "homing missile".
std::string componentNameFor(std::string_view typed);

/// Writes a script from the template, and the definitions unless they are there, and gives its
/// component to `entities`. Returns the script's reference.
Result<std::string> addScript(Transaction& edit, OpenProject& project, const std::string& name,
                              std::span<const EntityId> entities, DiskWatcher watcher);

/// Replaces the project's definitions if they are of an earlier revision than Gantry's. Those with
/// no revision may hold their owner's lines, and are then kept beside them as `gantry.d.lua.old`.
Result<void> refreshDefinitions(const AssetPaths& paths);
/// Writes the definitions unless they are there.
Result<void> provideDefinitions(const AssetPaths& paths);

/// The component that a script makes, or would make if it loaded. Empty if it does not say.
std::string componentOfScript(const Registry& registry, const Path& file);

/// Why a component that the registry lacks is not in it, if a script of that name does not load.
const Problem* faultOfScript(const Registry& registry, const std::string& component);

/// The file of a component's script, whether that loads or not. Empty if it has none.
Path scriptOfComponent(const Registry& registry, const std::string& component);

/// Where the script's component is given to an entity or shared. Unless `asSaved`, each open file
/// counts as it is in the editor.
Usages findScriptUsages(OpenProject& project, const std::string& reference, bool asSaved);

} // namespace gantry
