#include "editor/ship/inspect.h"

#include "shared/format/document_file.h"

#include <set>

namespace gantry {
namespace {

Result<void> tryLoading(const AssetUse& use, AssetStore& assets) {
    const auto verdict = [](const auto& loaded) {
        return loaded ? Result<void>() : fail(loaded.error());
    };
    if (use.kind == AssetKind::Model) {
        return verdict(assets.model(use.reference));
    }
    return use.kind == AssetKind::Image ? verdict(assets.image(use.reference)) : Result<void>();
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
    // A game needs a first level, so that one is asked for even if none is listed.
    const int count = std::max(1, static_cast<int>(project.file.levels.size()));
    for (int number = 1; number <= count; ++number) {
        const auto file = project.levelFile(number);
        if (file && inspected.levels.contains(*file)) {
            continue;
        }
        auto loaded = file.and_then([&](const Path& path) { return inspectFile(path, assets); });
        if (loaded) {
            std::ranges::copy(loaded->problems, std::back_inserter(inspected.problems));
            inspected.levels.emplace(*file, std::move(*loaded));
        } else {
            inspected.problems.push_back(loaded.error());
        }
    }
    return inspected;
}

} // namespace gantry
