#pragma once

#include "runtime/place.h"

#include <map>

namespace gantry {

/// How far a person has come in a game, as `progress.json` holds it.
struct Journey {
    /// What was last brought into each level that has been reached, by the level's path.
    std::map<std::string, Carried> reached;
    std::optional<Place> current; ///< Where Continue leads. The ending clears it.
    int bestScore = 0;            ///< At the ending.

    bool operator==(const Journey&) const = default;
};

Result<Journey> readJourney(const SourceText& source);
std::string writeJourney(const Journey& journey);

} // namespace gantry
