#include "editor/cli/commands.h"
#include "editor/ship/inspect.h"
#include "shared/core/text.h"

#include <fmt/format.h>

namespace gantry {
namespace {

Result<Problems> problemsOf(const Path& path) {
    return openProject(path).and_then([&](const Project& project) -> Result<Problems> {
        AssetStore assets(project.paths());
        if (namesProject(path)) {
            Problems problems = inspectProject(project, assets).problems;
            for (const auto& file : inspectLibrary(assets)) {
                std::ranges::copy(file.second, std::back_inserter(problems));
            }
            return problems;
        }
        return inspectFile(path, assets).map([](const LoadedLevel& file) { return file.problems; });
    });
}

} // namespace

Answer checkCommand(const Arguments& arguments) {
    const auto problems = problemsOf(arguments.path);
    if (!problems) {
        return refusal(problems.error());
    }
    const std::size_t errors = std::ranges::count(*problems, Severity::Error, &Problem::severity);
    return {.status = errors > 0 ? ExitStatus::No : ExitStatus::Yes,
            .json = {{"problems", toValues(*problems)}},
            .text = fmt::format("{}, {}", counted(errors, "error"),
                                counted(problems->size() - errors, "warning")),
            .problems = *problems};
}

} // namespace gantry
