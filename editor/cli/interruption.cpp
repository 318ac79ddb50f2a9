#include "editor/cli/interruption.h"

#include <csignal>
#include <tuple>

namespace gantry {
namespace {

volatile std::sig_atomic_t caughtSignal = 0;

} // namespace

void catchInterruptions() {
    for (const int signal : {SIGINT, SIGTERM}) {
        std::ignore = std::signal(signal, [](int) { caughtSignal = 1; });
    }
}

bool wasInterrupted() {
    return caughtSignal != 0;
}

} // namespace gantry
