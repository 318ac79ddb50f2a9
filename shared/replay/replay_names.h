#pragma once

#include "shared/core/files.h"

namespace gantry {

constexpr std::string_view replayEnding = ".replay.json";
/// Where a project keeps its replays, although one anywhere inside it counts.
constexpr std::string_view replayFolder = "replays";

/// A replay's name as its file gives it: `bay` for `replays/bay.replay.json`.
std::string replayName(const Path& file);

/// `name.replay.json` in `folder`, or else the first of `name-2`, `name-3`… that is not taken.
Path freeReplayFile(const Path& folder, std::string_view name);

} // namespace gantry
