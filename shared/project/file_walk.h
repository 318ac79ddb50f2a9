#pragma once

#include "shared/core/files.h"

#include <string>
#include <vector>

namespace gantry {

/// Sorted paths from a project's root.
struct FoundFiles {
    std::vector<std::string> files;
    /// Links that lead out of the project, and are not to be read.
    std::vector<std::string> linksOut;
};

/// The files in `folder` of `root` and below it, but for what is hidden or belongs to a shipped
/// game. A level that stands alone may sit in a home folder, so the walk is bounded unless `root`
/// is a project's; a file that it misses can still be named.
FoundFiles findFiles(const Path& root, const Path& folder = {});

/// Just the `files` of all of `root`.
std::vector<std::string> filesBelow(const Path& root);

/// Removes the temporary files of writes that were killed.
void removeLeftoversBelow(const Path& root);

} // namespace gantry
