#include "editor/cli/commands.h"
#include "editor/cli/interruption.h"
#include "editor/ship/ship.h"
#include "shared/play/project_replays.h"

#include <fmt/format.h>

namespace gantry {
namespace {

/// A level that lacks its proof is a negative answer, rather than bad input.
Answer answerTo(const Project& project, const Problems& problems) {
    ValueList unproved;
    for (const Problem& problem : problems) {
        if (problem.rule == noProofRule && problem.severity == Severity::Error) {
            unproved.emplace_back(project.referenceTo(problem.file));
        }
    }
    if (unproved.empty()) {
        return refusal(problems);
    }
    return {.status = ExitStatus::No, .json = {{"unproved", unproved}}, .problems = problems};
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
                            .progress = [](std::string_view, double) { return !wasInterrupted(); },
                            .strict = arguments.strict});
    if (!shipped) {
        return answerTo(*project, shipped.error());
    }
    const Trial& trial = shipped->trial;
    Answer answer{.json = {{"executable", shipped->executable.string()},
                           {"archive", Value()},
                           {"passed", trial.passed},
                           {"failed", trial.failed},
                           {"proved", ValueList(trial.proved.begin(), trial.proved.end())},
                           {"unproved", ValueList(trial.unproved.begin(), trial.unproved.end())},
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
