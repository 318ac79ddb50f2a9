#pragma once

#include "shared/replay/replay_file.h"
#include "shared/sim/level.h"

namespace gantry {

/// Plays `inputs` from the start of `level`, and gives the replay of that, with its outcome, hashes
/// and path. Inputs after the level's end are left out. `reference` is the level's path from the
/// project's root.
Replay recordReplay(const std::shared_ptr<const Level>& level, std::string reference,
                    Carried carried, const Inputs& inputs);

/// The same run, recorded again on `level`. It keeps the keys that are unknown.
Replay refreshed(const std::shared_ptr<const Level>& level, const Replay& replay);

} // namespace gantry
