#pragma once

#include "shared/document/prefabs.h"
#include "shared/format/project_file.h"
#include "shared/project/asset_paths.h"

namespace gantry {

/// A game on disk: a folder with a `gantry.json`, or one level that stands by itself.
struct Project {
    Path root;
    ProjectFile file;
    bool standsAlone = false; ///< There is no `gantry.json`; `file` lists just the one level.
    Problems warnings;

    AssetPaths paths() const { return AssetPaths(root); }
    /// The file of a listed level. Levels count from 1.
    Result<Path> levelFile(int number) const;
    /// The number of the listed level that is in `level`.
    std::optional<int> numberOf(const Path& level) const;
    /// The path from the root, which is how the project's files name it.
    std::string referenceTo(const Path& inside) const;
};

/// Whether `path` is a folder or a `gantry.json`, rather than a level.
bool namesProject(const Path& path);

/// Opens a project's folder or `gantry.json`, or the project that a level file lies in. The level
/// need not exist yet.
Result<Project> openProject(const Path& path);

/// A level's name as its file gives it: `bay` for `levels/bay.level.json`.
std::string levelStem(const Path& file);

/// Or a shared component, if the reference ends as one does.
Result<Document> loadPrefab(const AssetPaths& paths, const std::string& reference);

/// The files in the project's `scripts` folder and below it, as references, in order.
std::vector<std::string> scriptsAt(const AssetPaths& paths);

/// The built-in components and the project's scripts, as those are on disk now. Asked again with
/// nothing changed, it gives the same object, so that comparing two tells of a change.
RegistryPtr registryAt(const AssetPaths& paths);

/// Reads prefabs from their files, and knows the project's components.
Prefabs prefabsAt(const AssetPaths& paths);

} // namespace gantry
