#pragma once

#include "shared/play/playable_levels.h"
#include "shared/project/project.h"
#include "shared/replay/verdict.h"

// A project's replays as tests, in one way for `gantry test`, shipping and the editor.

namespace gantry {

/// A replay file, and what came of playing it in a project.
struct ProjectReplay {
    Path file;
    Replay replay;
    /// The reference of its level, plainly spelt. Empty if the file is damaged.
    std::string level;
    /// Why it cannot be played: it is damaged, or its level is missing or has errors.
    std::optional<Problem> trouble;
    std::optional<Verdict> verdict; ///< Once it has been played.
    std::uint64_t playedOn = 0;     ///< The fingerprint of the level that gave the verdict.

    bool passed() const { return verdict && verdict->passed(); }
    bool isProof() const { return verdict && verdict->isProof(); }
    /// Why it did not pass, naming its file. Only for one that has trouble or has failed.
    Problem problem() const;
};

/// `reference` without detours such as `./`, so that equal levels have equal text.
std::string plainReference(const Project& project, const std::string& reference);

/// The plain references of the levels that the project lists, each once and in order.
std::vector<std::string> listedLevels(const Project& project);

/// A replay that names no level is of the first.
ProjectReplay readProjectReplay(const Project& project, const Path& file);

/// Every replay inside the project, in the order of their paths. Beside a level that stands alone
/// there may be those of other levels, which are left out.
std::vector<ProjectReplay> replaysOf(const Project& project);

/// Gives each replay its verdict or its trouble. A verdict in `earlier` is taken over if neither
/// the replay nor the way that its level plays has changed. False if it was stopped.
bool playReplays(std::span<ProjectReplay> replays, PlayableLevels& levels,
                 std::span<const ProjectReplay> earlier = {}, const std::stop_token& stop = {});

/// The replay with its hashes and its path renewed. Nothing if they need no renewing, or if its
/// outcome does not hold: refreshing never makes a pass of that.
std::optional<Replay> renewalOf(const ProjectReplay& played, PlayableLevels& levels);

/// Whether one of `replays` wins the level.
bool isProved(const std::string& level, std::span<const ProjectReplay> replays);

/// A warning that no replay wins the level. Its rule is `noProofRule`.
Problem noProof(const Project& project, const std::string& level);
constexpr std::string_view noProofRule = "no-proof";

} // namespace gantry
