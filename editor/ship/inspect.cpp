#include "editor/ship/inspect.h"

#include "shared/audio/sound_file.h"
#include "shared/format/document_file.h"

#include <queue>

#include <set>

namespace gantry {
namespace {

Result<void> tryLoading(const AssetUse& use, AssetStore& assets) {
    const auto verdict = [](const auto& loaded) {
        return loaded ? Result<void>() : fail(loaded.error());
    };
    switch (use.kind) {
    case AssetKind::Model:
        return verdict(assets.model(use.reference));
    case AssetKind::Image:
        return verdict(assets.image(use.reference));
    case AssetKind::Sound:
    case AssetKind::Music:
        return checkSound(assets.paths(), use.reference, use.kind);
    case AssetKind::Tileset:
    case AssetKind::Component:
    case AssetKind::Replay:
    case AssetKind::Prefab:
    case AssetKind::Level:
        break;
    }
    return {};
}

/// The levels that `level` names. One that is missing was reported when `level` was loaded.
std::vector<Path> levelsAfter(const LoadedLevel& level, const AssetPaths& paths) {
    std::vector<Path> files;
    for (const AssetUse& use : level.assets) {
        if (use.kind == AssetKind::Level) {
            if (auto file = paths.find(use.reference, use.kind)) {
                files.push_back(std::move(*file));
            }
        }
    }
    return files;
}

Result<void> checkTitleMusic(const Project& project) {
    if (project.file.titleMusic.empty()) {
        return {};
    }
    return checkSound(project.paths(), project.file.titleMusic, AssetKind::Music)
        .map_error([&](Problem problem) {
            problem.file = (project.root / projectFileName).string();
            return problem;
        });
}

/// What is wrong with a prefab as a whole, which shows only when it is placed.
Problems placingProblems(const Path& file, const AssetPaths& paths) {
    const Path reference =
        absolute(file).lexically_normal().lexically_relative(paths.projectRoot());
    Expansion placed = prefabsAt(paths).expand({}, {.prefab = reference.string()});
    return placed.entities.front().placeholder ? std::move(placed.problems) : Problems();
}

} // namespace

Problems unreadableAssets(std::span<const AssetUse> uses, AssetStore& assets) {
    Problems problems;
    std::set<std::pair<std::string_view, AssetKind>> tried;
    for (const AssetUse& use : uses) {
        // One that is not there at all was reported when the level was loaded.
        if (tried.emplace(use.reference, use.kind).second &&
            assets.paths().find(use.reference, use.kind)) {
            if (const auto loaded = tryLoading(use, assets); !loaded) {
                problems.push_back(use.blame(asMissing(loaded.error())));
            }
        }
    }
    return problems;
}

Result<LoadedLevel> inspectFile(const Path& file, AssetStore& assets) {
    const DocumentKind kind = kindOfFile(file);
    auto loaded = loadLevel(file, assets.paths(), kind);
    if (!loaded) {
        return loaded;
    }
    Problems& problems = loaded->problems;
    std::ranges::move(unreadableAssets(loaded->assets, assets), std::back_inserter(problems));
    for (Problem& problem : kind == DocumentKind::Level ? missingRoles(*loaded->level)
                                                        : placingProblems(file, assets.paths())) {
        problem.file = file.string();
        problems.push_back(std::move(problem));
    }
    countMissingAsErrors(problems);
    return loaded;
}

InspectedProject inspectProject(const Project& project, AssetStore& assets) {
    InspectedProject inspected{.problems = project.warnings};
    if (const Result<void> music = checkTitleMusic(project); !music) {
        inspected.problems.push_back(music.error());
    }
    std::queue<Result<Path>> waiting;
    // A game needs a first level, so that one is asked for even if none is listed.
    const int count = std::max(1, static_cast<int>(project.file.levels.size()));
    for (int number = 1; number <= count; ++number) {
        waiting.push(project.levelFile(number));
    }
    for (std::set<Path> seen; !waiting.empty(); waiting.pop()) {
        const Result<Path>& file = waiting.front();
        if (file && !seen.insert(*file).second) {
            continue;
        }
        auto loaded = file.and_then([&](const Path& path) { return inspectFile(path, assets); });
        if (!loaded) {
            inspected.problems.push_back(loaded.error());
            continue;
        }
        for (Path& next : levelsAfter(*loaded, assets.paths())) {
            waiting.emplace(std::move(next));
        }
        std::ranges::copy(loaded->problems, std::back_inserter(inspected.problems));
        inspected.levels.emplace(*file, std::move(*loaded));
    }
    return inspected;
}

} // namespace gantry
