#pragma once

#include "shared/core/files.h"

namespace gantry {

struct GitSetup {
    Path attributes; ///< The project's `.gitattributes`, which is to be committed.
    bool attributesChanged = false;
    bool configChanged = false; ///< Of this clone alone.
};

/// Has git merge the project's files by running `program`, which is `gantry`. It adds only what is
/// missing, and changes nothing if `root` is in no repository or git cannot be run.
Result<GitSetup> setUpGit(const Path& root, const Path& program);

/// What was done, and what is left for the person to do.
std::string summaryOf(const GitSetup& setup);

} // namespace gantry
