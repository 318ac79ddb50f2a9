#pragma once

#include "shared/components/builtin.h"
#include "shared/core/asset_kind.h"

#include <functional>

namespace gantry {

/// The most that a script's file may hold.
constexpr std::size_t maxScriptBytes = std::size_t{256} << 10U;

struct ScriptFile {
    std::string file; ///< As messages are to name it.
    std::string text;

    bool operator==(const ScriptFile&) const = default;
};

/// Whether a reference leads to a file of that kind.
using AssetTest = std::function<bool(const std::string& reference, AssetKind kind)>;

/// The components that `files` describe, after the built-in ones. A script that does not load is
/// left out, and is one of the registry's problems, which start with `unreadable`. The words that a
/// script has in quotes are among its assets if `exists` says so.
RegistryPtr registryWith(const std::vector<ScriptFile>& files, const AssetTest& exists = {},
                         Problems unreadable = {},
                         std::vector<ComponentType> builtins = builtinComponents());

} // namespace gantry
