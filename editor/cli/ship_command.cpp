#include "editor/cli/commands.h"
#include "editor/ship/ship.h"

#include <fmt/format.h>

#include <csignal>

namespace gantry {
namespace {

volatile std::sig_atomic_t interrupted = 0;

/// Makes Ctrl+C a cancellation, which clears away the half-built game.
void catchInterruptions() {
    for (const int signal : {SIGINT, SIGTERM}) {
        std::ignore = std::signal(signal, [](int) { interrupted = 1; });
    }
}

} // namespace

Answer shipCommand(const Arguments& arguments) {
    const auto project = openProject(arguments.path);
    if (!project) {
        return refusal(project.error());
    }
    if (!namesProject(arguments.path) && !project->standsAlone) {
        return refusal({.message = "This is part of a project, and a project ships as a whole.",
                        .remedy = fmt::format("Name its folder, {}.", project->root.string()),
                        .file = arguments.path.string()});
    }
    catchInterruptions();
    const auto shipped =
        shipGame(*project, {.folder = arguments.output.value_or(Path()),
                            .zip = arguments.zip,
                            .progress = [](std::string_view, double) { return interrupted == 0; }});
    if (!shipped) {
        return refusal(shipped.error());
    }
    Answer answer{.json = {{"executable", shipped->executable.string()},
                           {"archive", Value()},
                           {"problems", toValues(shipped->warnings)}},
                  .text = shipped->executable.string(),
                  .problems = shipped->warnings};
    if (!shipped->archive.empty()) {
        answer.json.set("archive", shipped->archive.string());
        answer.text += "\n" + shipped->archive.string();
    }
    return answer;
}

} // namespace gantry
