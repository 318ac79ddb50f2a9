#include "shared/project/project.h"

#include "shared/core/text.h"
#include "shared/format/document_file.h"
#include "shared/project/confinement.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace gantry {
namespace {

namespace fs = std::filesystem;

bool holdsProject(const Path& folder) {
    std::error_code error;
    return fs::exists(folder / projectFileName, error);
}

Result<Project> loadProject(const Path& root) {
    Project project{.root = root};
    const Path path = root / projectFileName;
    auto file = checkInProject(path, root)
                    .and_then([&] { return SourceText::read(path); })
                    .and_then([&](const SourceText& source) {
                        return readProjectFile(source, project.warnings);
                    });
    if (!file) {
        return fail(file.error());
    }
    project.file = std::move(*file);
    if (project.file.name.empty()) {
        project.file.name = root.filename().string();
    }
    return project;
}

} // namespace

Result<Path> Project::levelFile(int number) const {
    const std::string name = (root / projectFileName).string();
    if (number < 1 || std::cmp_greater(number, file.levels.size())) {
        return fail(
            {.message = fmt::format("There is no level {}: the game has {}.", number,
                                    counted(file.levels.size(), "level")),
             .remedy = file.levels.empty() ? "Add one to \"levels\"." : "Levels count from 1.",
             .file = standsAlone ? "" : name});
    }
    const std::string& reference = file.levels[number - 1];
    if (standsAlone) {
        return root / reference;
    }
    return paths().find(reference, AssetKind::Level).map_error([&](Problem problem) {
        problem.file = name;
        return problem;
    });
}

std::optional<int> Project::numberOf(const Path& level) const {
    for (int number = 1; std::cmp_less_equal(number, file.levels.size()); ++number) {
        std::error_code error;
        if (const auto listed = levelFile(number);
            listed && fs::equivalent(*listed, level, error)) {
            return number;
        }
    }
    return std::nullopt;
}

std::string Project::referenceTo(const Path& inside) const {
    return absolutePath(inside).lexically_relative(root).string();
}

bool namesProject(const Path& path) {
    std::error_code error;
    return fs::is_directory(path, error) || path.filename() == projectFileName;
}

Result<Project> openProject(const Path& path) {
    const Path whole = absolutePath(path);
    if (path.filename() == projectFileName) {
        return loadProject(whole.parent_path());
    }
    if (namesProject(path)) {
        if (!holdsProject(whole)) {
            return fail({.message = "This folder is not a project: it has no gantry.json.",
                         .remedy = "Name a level file, or start a project with \"gantry new\".",
                         .file = path.string()});
        }
        return loadProject(whole);
    }
    if (const std::optional<Path> root = projectRootAbove(whole)) {
        return loadProject(*root);
    }
    return Project{.root = whole.parent_path(),
                   .file = {.name = levelStem(whole), .levels = {whole.filename().string()}},
                   .standsAlone = true};
}

std::string levelStem(const Path& file) {
    const Path stem = file.stem();
    return (stem.extension() == ".level" ? stem.stem() : stem).string();
}

Result<Document> loadPrefab(const AssetPaths& paths, const std::string& reference) {
    const bool isShared = kindOfFile(reference) == DocumentKind::Component;
    const auto file = paths.find(reference, isShared ? AssetKind::Component : AssetKind::Prefab);
    if (!file) {
        return fail(asMissing(file.error()));
    }
    return SourceText::read(*file)
        .and_then([&](const SourceText& source) {
            return readDocument(source, isShared ? DocumentKind::Component : DocumentKind::Prefab);
        })
        .map([](ReadDocument read) { return std::move(read.document); });
}

Prefabs prefabsAt(const AssetPaths& paths) {
    return {registryAt(paths),
            [paths](const std::string& reference) { return loadPrefab(paths, reference); }};
}

} // namespace gantry
