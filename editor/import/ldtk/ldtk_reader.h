#pragma once

#include "editor/import/import.h"
#include "editor/import/map/source_map.h"

namespace gantry {

/// Whether a `.json` file is an LDtk project, as games for the web often name them.
bool isLdtkProject(std::string_view text);

/// By its ending, or for a `.json` file by its text.
bool isLdtkFile(const Path& file);

/// Reads a project of LDtk 0.9 or later, with every level of every world.
Result<SourceMap> readLdtk(const ImportRequest& request);

} // namespace gantry
