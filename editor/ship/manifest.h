#pragma once

#include "shared/core/files.h"

#include <optional>
#include <set>
#include <span>

// A hidden file that marks a folder as a shipped game, and lists what shipping put there.

namespace gantry {

/// `files` are paths from `folder`.
Result<void> writeManifest(const Path& folder, std::span<const Path> files);

/// What shipping put in a folder, as paths from there.
struct Manifest {
    std::set<Path> files; ///< The manifest's own is among them.
    std::set<Path> folders;

    /// False for whatever a user has added, or has put in the place of a file or a folder.
    bool owns(const Path& name, const std::filesystem::directory_entry& entry) const;
};

/// Nothing unless the folder holds a game, and the manifest lists only what a game could hold. It
/// says what may be deleted, so it is not taken at its word.
std::optional<Manifest> readManifest(const Path& folder);

} // namespace gantry
