#pragma once

#include "editor/merge/conflict.h"
#include "shared/core/files.h"
#include "shared/project/project.h"

// Merging files, and finding those that a merge has left conflicts in.

namespace gantry {

struct FileMerge {
    Problems conflicts; ///< As errors.
    Problems warnings;
};

/// Merges into `files.ours`, which is untouched if that fails. The files may be called anything,
/// and the base may be empty. `shownAs` is where the result belongs: it names the file in messages,
/// and its project gives the prefabs and scripts.
Result<FileMerge> mergeFiles(const Versions<Path>& files, const Path& shownAs);

/// The project's levels, prefabs, shared components and settings that may hold conflicts. It reads
/// only the start of each, which is where they are saved.
std::vector<Path> filesWithConflicts(const Project& project);

/// An error for each conflict in the project's settings, prefabs and shared components.
Problems conflictsOutsideLevels(const Project& project);

} // namespace gantry
