#pragma once

#include "shared/play/session.h"

namespace gantry {

/// What `gantry run --json` and the headless player print: `tick`, `outcome`, `hash`, `lives`,
/// `score`, `power`, and `entities` with their exact positions in world space. Destroyed entities
/// are left out, and spawned ones come last.
Record reportOf(const Session& session);

/// The same for a person, in one line.
std::string summaryOf(const Session& session);

} // namespace gantry
