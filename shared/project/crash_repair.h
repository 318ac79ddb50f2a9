#pragma once

#include "shared/core/files.h"

namespace gantry {

/// Puts in order whatever a crash left half done among the files of the project that `path` names
/// or lies in. Call it before opening a project that may be written to. Gives warnings to show.
Problems repairAfterCrash(const Path& path);

} // namespace gantry
