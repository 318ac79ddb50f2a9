#pragma once

#include "shared/format/source_text.h"
#include "shared/schema/value.h"
#include "shared/sim/progress.h"

#include <map>

namespace gantry {

/// How far a person has come in a game, as `progress.json` holds it.
struct Journey {
    /// How a level was last entered.
    struct Arrival {
        Carried carried;
        int number = 0; ///< Of its Place.

        bool operator==(const Arrival&) const = default;
    };

    std::map<std::string, Arrival> reached; ///< By keyOf() the place.
    std::string current; ///< The key of where Continue leads. The ending clears it.
    int bestScore = 0;   ///< At the ending.
    Record unknown;

    bool operator==(const Journey&) const = default;
};

/// `ours`, with the places that only `theirs` has reached, and the better of the best scores.
Journey merged(Journey ours, const Journey& theirs);

Result<Journey> readJourney(const SourceText& source);
std::string writeJourney(const Journey& journey);

} // namespace gantry
