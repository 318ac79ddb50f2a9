#pragma once

#include "shared/components/builtin.h"
#include "shared/core/asset_kind.h"

#include <chrono>
#include <functional>

namespace gantry {

/// The most that a script's file may hold.
constexpr std::size_t maxScriptBytes = std::size_t{256} << 10U;

constexpr std::chrono::milliseconds defaultLastResortTime{800};

/// Scripts are stopped by counts. But a count cannot see how Lua lays a table out, so a script that
/// has had this much processor time in one tick is stopped too. Tests move it out of the way.
void setLastResortTime(std::chrono::milliseconds time);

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
