#pragma once

#include "editor/import/import.h"

namespace gantry {

/// Writes the files of `import` into `request.project`, and adds its new levels to `gantry.json`.
///
/// A failure, a cancellation or a crash leaves the project as it was. A path that leads outside the
/// project is a failure, and so is a file with other content that is not marked `replaces`. An
/// editor that holds the project's settings passes false for `listLevels`, and lists them as an
/// edit.
Result<void> commitImport(const ImportRequest& request, const Import& import,
                          bool listLevels = true);

} // namespace gantry
