#pragma once

#include "shared/core/terrain.h"
#include "shared/schema/value.h"

#include <optional>
#include <string>
#include <string_view>

// What level designers usually mean by the names that they give.

namespace gantry {

/// A name, as the words that it is made of: `mainPlayer_2` has `main` and `player`.
class NameWords {
public:
    explicit NameWords(std::string_view name);

    /// Whether it has one of `choices`, or its plural. They have `|` between them.
    bool has(std::string_view choices) const;
    bool operator==(const NameWords&) const = default;

private:
    std::string words_; ///< In lower case, each between spaces.
};

/// Empty for a name that says that it is only to be looked at, and nothing where it does not say.
std::optional<Cell> terrainNamed(std::string_view name);
/// From such properties as `solid: true` and `bodyType: static`.
std::optional<Cell> terrainInProperties(const Record& properties);
/// Whether the name says outright that it is for colliding with, as "ground" does not.
bool namesCollision(std::string_view name);
/// Whether it says that it is drawn over the player.
bool namesForeground(std::string_view name);

/// A built-in prefab, or empty.
std::string prefabNamed(std::string_view name);

} // namespace gantry
