#pragma once

#include "shared/play/session.h"

// Outside the editor, standard error is the scripts' console.

namespace gantry {

/// Writes what the scripts printed in the latest step.
void logPrinted(const Session& session);

/// As Session::playUntil(), and writes what is printed on the way.
void playAndLog(Session& session, int end, const Inputs& inputs);

} // namespace gantry
