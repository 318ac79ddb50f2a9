#pragma once

#include "shared/core/geometry.h"
#include "shared/format/source_text.h"
#include "shared/replay/inputs.h"
#include "shared/schema/value.h"
#include "shared/sim/progress.h"

namespace gantry {

/// Where the player was once `tick` ticks had been played.
struct Waypoint {
    int tick = 0;
    Vec2 position;

    bool operator==(const Waypoint&) const = default;
};

/// The World's hash once `tick` ticks had been played.
struct StateHash {
    int tick = 0;
    std::uint64_t hash = 0;

    bool operator==(const StateHash&) const = default;
};

/// A run of one level, as a `*.replay.json` holds it. All but the inputs may be missing.
struct Replay {
    std::string level; ///< Its path from the project's root.
    Inputs inputs;
    Carried carried;
    std::optional<Outcome> outcome;           ///< How the run should end.
    std::optional<std::uint64_t> fingerprint; ///< Of the level, when the run was recorded.
    std::vector<StateHash> hashes;            ///< In the order of their ticks.
    std::vector<Waypoint> path;               ///< Likewise. See player_path.h.
    Record unknown;                           ///< Keys that this release does not know.
    Record unknownCarried;                    ///< The same, inside `carried`.

    bool operator==(const Replay&) const = default;
};

/// Adds a warning for each key that it keeps without knowing it.
Result<Replay> readReplayFile(const SourceText& source, Problems& warnings);
/// The same, where there is nobody to warn.
Result<Replay> readReplay(const SourceText& source);
/// Equal replays give equal bytes.
std::string writeReplay(const Replay& replay);
/// Writes it safely, making the file's folder if that is missing.
Result<void> saveReplay(const Path& file, const Replay& replay);

} // namespace gantry
