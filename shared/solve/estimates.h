#pragma once

#include "shared/solve/coverage.h"
#include "shared/solve/features.h"

namespace gantry::solver {

/// Guesses at how much is left to do for one landmark, each by another plan. Lower is better.
struct Estimate {
    int walk = 0;   ///< The player goes there.
    int gather = 0; ///< The player fetches crates, and leaves them as near to it as it can get.
    int send = 0;   ///< The player and the crates each get nearer, together or not.
};

/// An estimate for each of the survey's landmarks, or nothing for one that is done. A ledge has one
/// only while the search has been under it and not on it.
using Estimates = std::vector<std::optional<Estimate>>;

/// `everDone` is the landmarks that were done on the way to `world`, and in it.
Estimates estimate(const Survey& survey, const Coverage& coverage, const World& world,
                   const Features& features, std::uint64_t everDone);

} // namespace gantry::solver
