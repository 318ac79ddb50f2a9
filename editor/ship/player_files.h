#pragma once

#include "editor/ship/cargo.h"

#include <set>

namespace gantry {

/// A file name for a game's program that is safe in a shell, an archive and any file system.
std::string executableName(std::string_view gameName);

/// Whether a file of a shipped game, other than its program and launcher, can have this path from
/// its folder.
bool hasPlaceInGame(const Path& name);

/// The player, named `executable`, with the Qt plugins that it needs to open a window and read
/// `imageFormats`, the libraries that those need, and their notices.
Result<Cargo> gatherPlayerFiles(const std::string& executable,
                                const std::set<std::string>& imageFormats, Problems& warnings);

} // namespace gantry
