#include "editor/cli/commands.h"
#include "shared/project/new_project.h"

#include <fmt/format.h>

namespace gantry {

Answer newCommand(const Arguments& arguments) {
    const auto project = newProject(arguments.path, arguments.templateName);
    if (!project) {
        return refusal(project.error());
    }
    const ProjectFile& file = project->file;
    return {.json = {{"project", project->root.string()},
                     {"name", file.name},
                     {"levels", ValueList(file.levels.begin(), file.levels.end())}},
            .text = fmt::format("Started \"{}\" in {}", file.name, project->root.string())};
}

} // namespace gantry
