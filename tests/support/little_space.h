#pragma once

#include <sys/resource.h>

#include <csignal>

namespace gantry::test {

/// Writes fail part of the way through, as on a full disk, while one of these lives.
class LittleSpace {
public:
    LittleSpace() : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &usual_);
        const rlimit little{16, usual_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &little);
    }
    LittleSpace(const LittleSpace&) = delete;
    LittleSpace& operator=(const LittleSpace&) = delete;
    ~LittleSpace() {
        setrlimit(RLIMIT_FSIZE, &usual_);
        std::signal(SIGXFSZ, handler_);
    }

private:
    void (*handler_)(int);
    rlimit usual_{};
};

} // namespace gantry::test
