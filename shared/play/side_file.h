#pragma once

#include "shared/format/source_text.h"
#include "shared/project/project.h"
#include "shared/sim/asset_use.h"

// Gantry's files other than levels, prefabs and shared components: a project's, tilesets, sheets,
// themes, replays and the settings of models. A file's name tells its kind.

namespace gantry {

struct SideFile {
    std::string canonical; ///< What saving it would write.
    Problems problems;
    std::vector<AssetUse> assets; ///< The files that it names, each with the key that does.
};

bool isSideFile(const Path& file);

/// Its problems are the warnings about its own text.
Result<SideFile> readSideFile(const SourceText& source);

/// Adds an error for each file that it names and that is missing. A theme takes in its tileset.
Result<SideFile> checkSideFile(const Path& file, const AssetPaths& paths);

} // namespace gantry
