#pragma once

#include "editor/model/file_edits.h"

// The files that copied entities use, when they are pasted into another project.

namespace gantry {

/// Notes in `clip` the project that it was copied from.
void noteOrigin(Document& clip, const OpenProject& project);

/// What `clip` uses, directly or through its prefabs and scripts, sorted by what `project` can do
/// about it.
struct ClipFiles {
    FileContents toCopy;                ///< It lacks these, and the origin has them saved.
    std::vector<std::string> different; ///< It has others of these names, which are used instead.
    std::vector<std::string> missing;   ///< It lacks these and cannot get them. Levels never come.
};

ClipFiles filesOfClip(Document clip, OpenProject& project);

} // namespace gantry
