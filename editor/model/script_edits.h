#pragma once

#include "editor/model/file_edits.h"

// Making a script component.

namespace gantry {

/// `HomingMissile` for "homing missile".
std::string componentNameFor(std::string_view typed);

/// Writes a script from the template, and the definitions unless they are there, and gives its
/// component to `entities`. Returns the script's reference.
Result<std::string> addScript(Transaction& edit, OpenProject& project, const std::string& name,
                              std::span<const EntityId> entities, DiskWatcher watcher);

} // namespace gantry
