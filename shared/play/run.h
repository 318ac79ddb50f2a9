#pragma once

#include "shared/play/level_file.h"
#include "shared/play/session.h"
#include "shared/project/project.h"
#include "shared/replay/replay_file.h"

// From a command line to a run of a level, in one way for the player and for `gantry`.

namespace gantry {

struct RunRequest {
    Path path;                ///< A level, or a project.
    std::optional<int> level; ///< Of a project. Otherwise the replay's level, or the first.
    std::optional<std::string> inputs;
    std::optional<Path> replay;
    std::optional<int> ticks;
};

/// A level without errors, and how it is to be played.
struct Run {
    Project project;
    Path file;                 ///< Of the level.
    std::optional<int> number; ///< Of the level, if its project lists it.
    LoadedLevel loaded;
    Inputs inputs;
    Carried carried;
    int end = 0;                  ///< The tick to stop at, unless the level ends sooner.
    std::optional<Replay> replay; ///< The one that it follows, if any.
    std::string replayName;

    Session start() const { return Session(loaded.level, carried); }
    /// The session once it has reached `end`.
    Session play() const;
    /// Fails if `session` has played the whole replay, and the replay does not pass.
    Result<void> verify(const Session& session) const;
    /// What `session` has played so far.
    Replay replayOf(const Session& session) const;
};

/// Refuses a level that has errors, with all its problems.
tl::expected<Run, Problems> prepareRun(const RunRequest& request);

/// The same for a level of a project that is open, with no inputs and the project's starting
/// values.
tl::expected<Run, Problems> prepareLevel(const Project& project, const Path& file);

} // namespace gantry
