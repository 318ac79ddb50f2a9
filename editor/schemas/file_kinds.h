#pragma once

#include "editor/schemas/schema.h"
#include "shared/project/asset_paths.h"

namespace gantry {

/// A kind of file that Gantry writes.
struct FileKind {
    std::string_view name;  ///< Its `format`, without `gantry-`.
    std::string_view files; ///< What such files are called.
    std::string_view help;
    Schema (*describe)(const AssetPaths& paths);

    /// It knows the components, and suggests the assets, that `paths` leads to.
    Schema schema(const AssetPaths& paths) const;
};

std::span<const FileKind> fileKinds();

/// Null if there is none.
const FileKind* fileKindNamed(std::string_view name);

} // namespace gantry
