#include "shared/play/script_log.h"

#include <fmt/format.h>

#include <iostream>

namespace gantry {

void logPrinted(const Session& session) {
    for (const PrintedLine& line : session.scriptOutput().printed) {
        std::cerr << fmt::format("{}: {}\n", line.entityName, line.text);
    }
}

void playAndLog(Session& session, int end, const Inputs& inputs) {
    while (session.progress().tick < end && !session.hasEnded()) {
        session.playUntil(session.progress().tick + 1, inputs);
        logPrinted(session);
    }
}

} // namespace gantry
