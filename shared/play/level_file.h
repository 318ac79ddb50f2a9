#pragma once

#include "shared/play/check.h"

namespace gantry {

/// A level that was read, resolved, compiled and checked.
struct LoadedLevel {
    Document document;
    std::shared_ptr<const Level> level;
    /// With their lines and columns. The level should not be played if there is an error among
    /// them.
    Problems problems;
    std::vector<AssetUse> assets;
    std::vector<std::string> prefabs; ///< Nested ones included.
};

/// Fails only if the file cannot be read at all. A prefab is loaded as a level of its entities.
Result<LoadedLevel> loadLevel(const Path& file, const AssetPaths& paths,
                              DocumentKind kind = DocumentKind::Level);

} // namespace gantry
