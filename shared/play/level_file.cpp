#include "shared/play/level_file.h"

#include "shared/format/document_stream.h"
#include "shared/project/project.h"

namespace gantry {

Result<LoadedLevel> loadLevel(const Path& file, const AssetPaths& paths, DocumentKind kind) {
    auto read = loadDocument(file, kind);
    if (!read) {
        return fail(read.error());
    }
    Prefabs prefabs = prefabsAt(paths);
    const ResolvedLevel resolved(read->document, prefabs);
    Compiled compiled = compileAndCheck(read->document, resolved, prefabs, paths);
    for (std::string& reference : prefabs.usedShared()) {
        compiled.assets.push_back({std::move(reference), AssetKind::Component});
    }
    Problems problems = std::move(read->warnings);
    std::ranges::move(compiled.problems, std::back_inserter(problems));
    locateProblemsIn(file, problems);
    std::ranges::stable_sort(problems, {}, [](const Problem& problem) {
        return std::tie(problem.file, problem.line, problem.column);
    });
    return LoadedLevel{std::move(read->document), std::move(compiled.level), std::move(problems),
                       std::move(compiled.assets), prefabs.used()};
}

} // namespace gantry
