#pragma once

#include "shared/core/asset_kind.h"
#include "shared/core/files.h"

#include <string>
#include <string_view>
#include <vector>

namespace gantry {

constexpr std::string_view builtinPrefix = "builtin:";

/// Where a shipped game keeps its built-in assets and its project, from its program's folder.
constexpr std::string_view shippedDataFolder = "data";
constexpr std::string_view shippedProjectFolder = "data/game";

/// Whether the running program is a shipped game, with a project beside it.
bool isShipped();

/// The folder of Gantry's own data (`assets`, `levels`), found from the running program.
Path dataFolder();

/// Turns references (`builtin:name`, or a path from the project's root) into files.
class AssetPaths {
public:
    /// An empty `projectRoot` is a level that was never saved: only built-in references work.
    explicit AssetPaths(Path projectRoot, Path builtinRoot = dataFolder() / "assets");

    const Path& projectRoot() const { return projectRoot_; }
    const Path& builtinRoot() const { return builtinRoot_; }

    /// Where `reference` leads, whether or not a file is there. Refuses one that leaves its root.
    Result<Path> pathOf(std::string_view reference, AssetKind kind) const;
    /// The same, but the file must exist. The problem suggests a near name.
    Result<Path> find(std::string_view reference, AssetKind kind) const;
    /// Every reference of this kind that leads to a file: the built-in ones, then the project's.
    std::vector<std::string> list(AssetKind kind) const;

private:
    Path projectRoot_;
    Path builtinRoot_;
};

/// The file that stands in for `model` where there is no baker: `crate.glb.baked`.
Path bakedPath(const Path& model);

/// Whether the file's name ends as one of this kind does.
bool isAssetOfKind(const Path& file, AssetKind kind);

} // namespace gantry
