#include "editor/cli/commands.h"
#include "editor/ship/ship.h"

#include <fmt/format.h>

namespace gantry {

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
    const auto shipped =
        shipGame(*project, {.folder = arguments.output.value_or(Path()), .zip = arguments.zip});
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
