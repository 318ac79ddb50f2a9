#include "editor/cli/commands.h"
#include "editor/cli/interruption.h"
#include "editor/cli/progress_line.h"
#include "editor/import/commit.h"
#include "editor/import/importers.h"

#include <fmt/format.h>

namespace gantry {
namespace {

Answer answerTo(const Import& import) {
    ValueList warnings;
    for (const Problem& warning : import.warnings) {
        warnings.emplace_back(explain(warning));
    }
    ValueList files;
    for (const ImportedFile& file : import.files) {
        files.emplace_back(file.path);
    }
    const auto& shown = import.levels.empty() ? import.assets : import.levels;
    return {.json = {{"levels", ValueList(import.levels.begin(), import.levels.end())},
                     {"assets", ValueList(import.assets.begin(), import.assets.end())},
                     {"files", files},
                     {"warnings", warnings},
                     {"problems", toValues(import.warnings)}},
            .text = fmt::format("{}", fmt::join(shown, "\n")),
            .problems = import.warnings};
}

} // namespace

Answer importCommand(const Arguments& arguments) {
    const auto project = openProject(arguments.into);
    if (!project) {
        return refusal(project.error());
    }
    if (project->standsAlone) {
        return refusal({.message = "This is not a project.",
                        .remedy = "Name a folder that has a gantry.json, or start one with "
                                  "\"gantry new\".",
                        .file = arguments.into.string()});
    }
    std::stop_source stop;
    std::error_code ignored;
    const ImportRequest request{.source = absolute(arguments.path, ignored),
                                .project = *project,
                                .options = arguments.importOptions,
                                .progress =
                                    [&](std::string_view step, double) {
                                        showProgress(step);
                                        if (wasInterrupted()) {
                                            stop.request_stop();
                                        }
                                    },
                                .stop = stop.get_token()};
    const auto import = prepareImport(request);
    // From here on Ctrl+C is a cancellation, which clears away what was written.
    catchInterruptions();
    const auto committed =
        import.and_then([&](const Import& ready) { return commitImport(request, ready); });
    showProgress("");
    return committed ? answerTo(*import) : refusal(committed.error());
}

} // namespace gantry
