#pragma once

#include "runtime/game.h"

// Runs as replay files, which a tester can send as a bug report.

namespace gantry {

/// Saves the run so far of the level that is being played.
Result<void> saveRun(const Game& game, const Path& file);

/// A new file in `folder` for that run, named after the level and the time.
Path fileForRun(const Game& game, const Path& folder);

/// Saves every run: the first in a file that is given, and the others beside it, numbered.
class Recorder {
public:
    /// With an empty path it saves nothing.
    explicit Recorder(Path first = {}) : first_(std::move(first)) {}

    /// Call it before each tick that a person or a script plays.
    void notePlay(const Game& game) { isBehind_ = isBehind_ || !game.session().hasEnded(); }
    /// Saves the run, unless nothing has been played since the last call.
    Result<void> finishRun(const Game& game);

private:
    Path first_;
    bool isFirstUsed_ = false;
    bool isBehind_ = false;
};

} // namespace gantry
