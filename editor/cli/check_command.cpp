#include "editor/cli/commands.h"
#include "editor/merge/wording.h"
#include "editor/ship/inspect.h"
#include "shared/core/text.h"
#include "shared/play/script_check.h"
#include "shared/play/side_file.h"
#include "shared/play/text_warnings.h"

#include <fmt/format.h>

namespace gantry {
namespace {

void tryScripts(const LoadedLevel& loaded, Problems& problems) {
    if (loaded.document.kind == DocumentKind::Level && !hasErrors(loaded.problems)) {
        std::ranges::move(trialErrors(loaded.level), std::back_inserter(problems));
    }
}

Result<Problems> problemsOfSideFile(const Path& file, const Project& project, AssetStore& assets) {
    return checkSideFile(file, project.paths()).map([&](SideFile side) {
        // Whether its tiles or frames lie within their picture shows when it is itself loaded.
        for (const AssetKind kind : {AssetKind::Tileset, AssetKind::Sheet}) {
            if (isAssetOfKind(file, kind)) {
                side.assets.push_back({project.referenceTo(file), kind});
            }
        }
        for (Problem& problem : unreadableAssets(side.assets, assets)) {
            problem.file = problem.file.empty() ? file.string() : problem.file;
            side.problems.push_back(std::move(problem));
        }
        countMissingAsErrors(side.problems);
        return side.problems;
    });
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
                // The project's own problems include the conflicts of its library.
                std::ranges::copy_if(
                    file.second, std::back_inserter(problems),
                    [](const Problem& one) { return one.rule != mergeConflictRule; });
            }
            dropRepeatedScripts(problems);
            return problems;
        }
        if (isSideFile(path)) {
            return problemsOfSideFile(path, project, assets);
        }
        return inspectFile(path, assets).map([&](const LoadedLevel& file) {
            Problems problems = file.problems;
            if (file.document.kind == DocumentKind::Level) {
                std::ranges::move(warningsOfParts(file, project.paths()),
                                  std::back_inserter(problems));
            }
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
