#include "editor/cli/commands.h"
#include "editor/ship/inspect.h"
#include "shared/core/text.h"
#include "shared/play/script_check.h"

#include <fmt/format.h>

namespace gantry {
namespace {

void tryScripts(const LoadedLevel& loaded, Problems& problems) {
    if (loaded.document.kind == DocumentKind::Level && !hasErrors(loaded.problems)) {
        std::ranges::move(trialErrors(loaded.level), std::back_inserter(problems));
    }
}

Result<Problems> problemsOf(const Path& path) {
    return openProject(path).and_then([&](const Project& project) -> Result<Problems> {
        AssetStore assets(project.paths());
        if (namesProject(path)) {
            const InspectedProject inspected = inspectProject(project, assets);
            Problems problems = inspected.problems;
            for (const auto& [file, level] : inspected.levels) {
                tryScripts(level, problems);
            }
            for (const auto& file : inspectLibrary(assets)) {
                std::ranges::copy(file.second, std::back_inserter(problems));
            }
            dropRepeatedScripts(problems);
            return problems;
        }
        return inspectFile(path, assets).map([](const LoadedLevel& file) {
            Problems problems = file.problems;
            tryScripts(file, problems);
            return problems;
        });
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
