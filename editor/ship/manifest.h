#pragma once

#include "shared/core/files.h"

#include <set>
#include <span>

// A hidden file that marks a folder as a shipped game, and lists what shipping put there.

namespace gantry {

/// `files` are paths from `folder`.
Result<void> writeManifest(const Path& folder, std::span<const Path> files);

/// The files, the folders that hold them and the manifest itself, as paths from `folder`.
Result<std::set<Path>> readManifest(const Path& folder);

} // namespace gantry
