#pragma once

#include "shared/format/source_text.h"
#include "shared/replay/inputs.h"
#include "shared/sim/progress.h"

namespace gantry {

/// A run of one level, as a `*.replay.json` holds it.
struct Replay {
    std::string level; ///< Its path from the project's root.
    Inputs inputs;
    Carried carried;
    std::optional<Outcome> outcome; ///< How the run should end, if the file says.
};

Result<Replay> readReplay(const SourceText& source);

} // namespace gantry
