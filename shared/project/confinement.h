#pragma once

#include "shared/core/files.h"

#include <optional>

// A project may be a stranger's, so nothing in it is trusted to stay in its folder.

namespace gantry {

/// Whether `path` leads to a place that the project in `root` may read and write: within its
/// folder, once `..` and links are followed, and not in git's own files, some of which git runs.
bool isInProject(const Path& path, const Path& root);

bool isGitFolder(const Path& name);

/// What to say of a path that is not in its project.
Problem leadsOutside(const Path& path);
Result<void> checkInProject(const Path& path, const Path& root);

/// Absolute, with no `.`, `..` or final slash. Links are not followed.
Path absolutePath(const Path& path);

/// The nearest folder above `file` that has a `gantry.json`, going by the path as it is written.
std::optional<Path> projectRootAbove(const Path& file);

/// Refuses a file that seems to lie in a project, and that a link takes out of it.
Result<void> checkStaysInItsProject(const Path& file);

} // namespace gantry
