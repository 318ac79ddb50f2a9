#pragma once

#include "shared/format/document_file.h"
#include "shared/play/level_file.h"

// What can be said of a file from its text alone, so that no command misreads one in silence.

namespace gantry {

/// A level, a prefab or a shared component, as its name says. The warnings include unknown keys.
Result<ReadDocument> loadWithWarnings(const Path& file);

/// For any of Gantry's files. None for one that cannot be read, which is for its user to report.
Problems warningsOfFile(const Path& file);

/// Those of the project's own prefabs and shared components that `level` uses.
Problems warningsOfParts(const LoadedLevel& level, const AssetPaths& paths);

} // namespace gantry
