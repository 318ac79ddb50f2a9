#pragma once

#include "shared/format/shape.h"
#include "shared/sim/progress.h"

// Lives, score and power, which projects, replays and saved games all write in one way.

namespace gantry {

/// What `node` leaves out has its default. Other keys get a warning.
Carried readCarried(Shape& shape, const JsonNode& node);
/// Sets the three values in `others`.
Record toRecord(const Carried& carried, Record others = {});

} // namespace gantry
