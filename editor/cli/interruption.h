#pragma once

namespace gantry {

/// From now on Ctrl+C, or a request to end, is only noted, so that a command can clean up.
void catchInterruptions();
bool wasInterrupted();

} // namespace gantry
