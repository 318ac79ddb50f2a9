#pragma once

#include "editor/model/transaction.h"
#include "shared/core/files.h"

// Changes to replay files, as undo steps. They are written at once, since a replay is no document.
// An undo that finds a file's old name taken gives it a numbered one, so nothing is overwritten.

namespace gantry {

/// Refuses a name that is taken, or that no file can have. Gives the new file.
Result<Path> renameReplay(Transaction& edit, const Path& file, const std::string& name);

void deleteReplay(Transaction& edit, const Path& file);

/// Gives each file its new text.
void rewriteReplays(Transaction& edit, const std::map<Path, std::string>& texts);

} // namespace gantry
