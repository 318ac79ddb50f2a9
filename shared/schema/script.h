#pragma once

#include "shared/core/asset_kind.h"

#include <array>
#include <cstdint>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <utility>

namespace gantry {

class ScriptRunner;

/// The moments at which a script can act.
enum class Callback : std::uint8_t { Start, Update, Touch, Damage, Signal, Destroy };

/// In the order of Callback's values.
constexpr std::array<std::string_view, 6> callbackNames{"start",  "update", "touch",
                                                        "damage", "signal", "destroy"};

/// The behaviour of a component that is written in a project's `scripts` folder, as far as it can
/// be known without its language.
struct Script {
    std::string file; ///< As messages name it.
    std::string text;
    std::set<Callback> callbacks;
    /// All that it has in quotes: the entities and components that it can ask for by name.
    std::set<std::string, std::less<>> quoted;
    /// The files that it names, which a level that uses it needs.
    std::set<std::pair<std::string, AssetKind>> assets;
    bool canWin = false;

    /// Makes what runs it, and every other script of its registry.
    std::shared_ptr<ScriptRunner> (*makeRunner)() = nullptr;
};

} // namespace gantry
