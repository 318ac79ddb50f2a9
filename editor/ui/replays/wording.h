#pragma once

#include "shared/play/project_replays.h"

// How replays are put to a designer, who thinks in seconds as well as in ticks.

namespace gantry {

/// "wins in 12.5 s", "loses after 3.0 s" or "stops unfinished after 3.0 s".
std::string endingOf(Outcome outcome, int ticks);

/// Where the player is at that tick, and where the replay had it.
std::string describeDeparture(const Departure& departure);

/// One line on how a replay fared.
std::string describeResult(const ProjectReplay& played);

} // namespace gantry
