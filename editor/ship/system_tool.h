#pragma once

#include "shared/core/files.h"

#include <QStringList>

#include <vector>

namespace gantry {

/// Runs one of the system's tools, without a shell and in English, and gives the lines that it
/// prints. Its exit status is not judged, since these tools fail when any one argument does.
/// It looks for shared libraries in `libraries` first.
Result<QStringList> askTool(const QString& tool, const QStringList& options,
                            const std::vector<Path>& files, const Path& libraries = {});

} // namespace gantry
