#include "editor/cli/commands.h"
#include "shared/format/json_writer.h"
#include "shared/play/report.h"
#include "shared/play/script_log.h"

namespace gantry {

Answer runCommand(const Arguments& arguments) {
    const auto run = prepareRun(arguments.run);
    if (!run) {
        return refusal(run.error());
    }
    printProblems(run->loaded.problems);
    Session session = run->start();
    // The last line of a trace is the answer itself.
    for (int tick = 1; arguments.trace && tick < run->end; ++tick) {
        playAndLog(session, tick, run->inputs);
        if (session.hasEnded()) {
            break;
        }
        printLine(toJson(reportOf(session)));
    }
    playAndLog(session, run->end, run->inputs);
    return answerOf(*run, session);
}

} // namespace gantry
