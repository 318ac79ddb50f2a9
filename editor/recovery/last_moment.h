#pragma once

#include "editor/recovery/journal.h"

namespace gantry {

/// While this lives, a program that is ending abruptly first gives the journal a few seconds to
/// catch up: on SIGTERM, SIGHUP or SIGINT, a fault, an uncaught exception, or a library's exit().
/// It then ends as it would have. There is one at a time.
class LastMoment {
public:
    explicit LastMoment(const Journal& journal);
    LastMoment(const LastMoment&) = delete;
    LastMoment& operator=(const LastMoment&) = delete;
    ~LastMoment();
};

} // namespace gantry
