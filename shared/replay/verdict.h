#pragma once

#include "shared/replay/replay_file.h"
#include "shared/sim/level.h"

#include <stop_token>

namespace gantry {

/// The first tick at which a run is seen to go otherwise than it was recorded.
struct Departure {
    int tick = 0;
    std::optional<Vec2> position; ///< Of the player, if there is one.
    std::optional<Vec2> recorded; ///< Where the replay's path has the player then.

    bool operator==(const Departure&) const = default;
};

enum class ReplayFault : std::uint8_t {
    None,
    WrongOutcome,
    WrongHash, ///< Although the level is as it was recorded.
    ScriptError,
};

/// What came of playing a replay again.
struct Verdict {
    ReplayFault fault = ReplayFault::None;
    std::optional<Outcome> expected;
    Outcome outcome = Outcome::Playing;
    int ticks = 0;        ///< How many were played.
    bool isStale = false; ///< It was recorded on the level as that once was, so hashes are ignored.
    /// A failure always has one. A pass has one if the player now takes another way.
    std::optional<Departure> departure;
    std::optional<Problem> scriptError; ///< The first.

    bool passed() const { return fault == ReplayFault::None; }
    /// Whether it shows that the level can be won.
    bool isProof() const { return passed() && outcome == Outcome::Won; }
    bool operator==(const Verdict&) const = default;
};

/// Plays `replay` on `level`. It touches nothing else, so any thread may call it. Gives nothing if
/// it was stopped.
std::optional<Verdict> verifyReplay(const std::shared_ptr<const Level>& level, const Replay& replay,
                                    const std::stop_token& stop);
Verdict verifyReplay(const std::shared_ptr<const Level>& level, const Replay& replay);

/// Why a replay failed, where it first went differently, and what to do.
Problem faultOf(const Verdict& verdict);

} // namespace gantry
