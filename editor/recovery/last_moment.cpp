#include "editor/recovery/last_moment.h"

#include <poll.h>

#include <array>
#include <csignal>
#include <cstdlib>

namespace gantry {
namespace {

/// An uncaught exception ends in SIGABRT.
constexpr std::array endingSignals{SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGABRT,
                                   SIGSEGV, SIGBUS, SIGFPE, SIGILL};

std::atomic<const Journal*> guarded = nullptr;
std::array<struct sigaction, NSIG> earlierActions;

/// Not for ever, since the thread that was interrupted may hold a lock that the writer needs.
void waitForJournal() {
    constexpr int stepMilliseconds = 10;
    constexpr int mostMilliseconds = 5000;
    const Journal* journal = guarded;
    for (int waited = 0; journal && journal->isBehind() && waited < mostMilliseconds;
         waited += stepMilliseconds) {
        ::poll(nullptr, 0, stepMilliseconds);
    }
}

void endAfterJournal(int signal, siginfo_t* cause, void* /*context*/) {
    waitForJournal();
    ::sigaction(signal, &earlierActions[signal], nullptr);
    // A fault comes again by itself, and then from the place that a debugger should show.
    const bool canBeFault = signal == SIGSEGV || signal == SIGBUS;
    if (!canBeFault || cause->si_code <= 0) {
        std::ignore = std::raise(signal);
    }
}

} // namespace

LastMoment::LastMoment(const Journal& journal) {
    guarded = &journal;
    std::ignore = std::atexit(waitForJournal);
    struct sigaction action{};
    action.sa_sigaction = endAfterJournal;
    action.sa_flags = SA_SIGINFO;
    for (const int signal : endingSignals) {
        ::sigaction(signal, nullptr, &earlierActions[signal]);
        if (earlierActions[signal].sa_handler != SIG_IGN) {
            ::sigaction(signal, &action, nullptr);
        }
    }
}

LastMoment::~LastMoment() {
    for (const int signal : endingSignals) {
        ::sigaction(signal, &earlierActions[signal], nullptr);
    }
    guarded = nullptr;
}

} // namespace gantry
