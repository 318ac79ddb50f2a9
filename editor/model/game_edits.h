#pragma once

#include "editor/model/file_edits.h"

// Edits of `gantry.json`: the game's settings, and its levels in their order of play.

namespace gantry {

Result<void> editGame(Transaction& edit, OpenProject& project,
                      const std::function<void(ProjectFile&)>& change);

/// Where the level first comes in the game, from 0.
std::optional<std::size_t> placeInGame(const ProjectFile& game, const std::string& level);

/// `to` is the place that it has afterwards, or the last.
void moveLevel(ProjectFile& game, std::size_t from, std::size_t to);

/// Writes `level` to a new file, named after it, and lists that at `place` or last. A name that is
/// taken gets a number. Gives the file's reference.
Result<std::string> addLevel(Transaction& edit, OpenProject& project, Document level,
                             std::size_t place, DiskWatcher watcher);

} // namespace gantry
