#pragma once

#include "shared/project/project.h"

#include <functional>

namespace gantry {

/// What came of running a project's replays in its shipped program.
struct Trial {
    int passed = 0;
    int failed = 0;
    std::vector<std::string> proved; ///< The levels that a replay won, as references.
    std::vector<std::string> unproved;
    Problems warnings; ///< One for each failed replay, and one for each level with no proof.
};

/// Starts `program` without a window, and then has it play each of the project's replays of
/// `levels`. Fails if it does not run as it should, or once `goOn` gives false for the share done.
Result<Trial> tryShippedGame(const Path& program, const Project& project,
                             std::span<const std::string> levels,
                             const std::function<bool(double done)>& goOn);

} // namespace gantry
