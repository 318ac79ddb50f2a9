#pragma once

#include "shared/asset/asset_store.h"
#include "shared/play/level_file.h"
#include "shared/project/project.h"

// The strict check behind shipping and `gantry check`, for which a placeholder is not good enough.

namespace gantry {

/// A warning for each model, image, sound or music that is there but does not load.
Problems unreadableAssets(std::span<const AssetUse> uses, AssetStore& assets);

/// Loads a level or a prefab and every asset that it uses. Fails only if `file` is unreadable.
Result<LoadedLevel> inspectFile(const Path& file, AssetStore& assets);

/// The same for a document as it is in the editor, saved or not. Its problems have no lines.
Problems inspectDocument(Document document, const Path& file, Prefabs prefabs, AssetStore& assets);

/// Every prefab and shared component of the project, by its file, whether or not a level uses it.
/// These are all warnings: a fault that matters to the game is an error of the level that has it.
std::map<Path, Problems> inspectLibrary(AssetStore& assets);

struct InspectedProject {
    std::map<Path, LoadedLevel> levels; ///< Those that could be read, by their files.
    Problems problems;                  ///< Of the project and of all its levels.
    Problems outsideLevels;             ///< Those of them that none of `levels` has.
};

/// Takes in the listed levels, and every level that one of them leads to, however far on.
InspectedProject inspectProject(const Project& project, AssetStore& assets);

} // namespace gantry
