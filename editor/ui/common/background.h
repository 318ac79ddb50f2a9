#pragma once

#include <sys/resource.h>
#include <unistd.h>

namespace gantry {

/// Lets the window and its drawing go before the calling thread, for as long as that lives. It is
/// for checks that take seconds, and start again after every edit.
inline void giveWayToTheWindow() {
    constexpr int niceness = 12;
    // On Linux each thread has its own. If it is refused, the check only runs as it otherwise
    // would.
    setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), niceness);
}

} // namespace gantry
