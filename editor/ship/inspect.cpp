#include "editor/ship/inspect.h"

#include "editor/merge/file_merge.h"
#include "editor/merge/wording.h"
#include "shared/asset/sprite_image.h"
#include "shared/audio/sound_file.h"
#include "shared/format/document_file.h"
#include "shared/format/document_stream.h"
#include "shared/play/script_check.h"

#include <queue>

#include <fmt/format.h>

#include <set>

namespace gantry {
namespace {

/// A tileset or an image that does not load is reported by itself.
Result<void> checkTilesFit(const std::string& reference, AssetStore& assets) {
    const Result<Tileset>& tileset = assets.tileset(reference);
    for (const int index : tileset ? tileset->indices() : std::vector<int>()) {
        const TilePicture picture = tileset->picture(index).value_or(TilePicture{});
        const Result<QImage>& image = assets.image(picture.image);
        const auto [x, y, width, height] = picture.source;
        if (image && !image->rect().contains(QRect(x, y, width, height))) {
            return fail({.message = fmt::format(
                             R"(Tile {} of "{}" lies outside "{}", which is {} by {} pixels.)",
                             index, reference, picture.image, image->width(), image->height()),
                         .remedy = "Correct the tileset's sizes, or put the larger image back."});
        }
    }
    return {};
}

Result<void> checkFramesFit(const std::string& reference, AssetStore& assets) {
    const Result<SpriteSheet>& sheet = assets.sheet(reference);
    if (!sheet || !assets.image(sheet->image)) {
        return {};
    }
    return checkFrames(*sheet, assets.image(sheet->image)->size(), reference);
}

Result<void> checkModelIsWhole(const Result<BakedModel>& model) {
    if (model && !model->missing.empty()) {
        return fail({.message = model->missing.front(),
                     .remedy = "Put a good copy beside the model, or export the model again."});
    }
    return model ? Result<void>() : fail(model.error());
}

Result<void> tryLoading(const AssetUse& use, AssetStore& assets) {
    const auto verdict = [](const auto& loaded) {
        return loaded ? Result<void>() : fail(loaded.error());
    };
    switch (use.kind) {
    case AssetKind::Model:
        return checkModelIsWhole(assets.model(use.reference));
    case AssetKind::Image:
        return verdict(assets.image(use.reference));
    case AssetKind::Sound:
    case AssetKind::Music:
        return checkSound(assets.paths(), use.reference, use.kind);
    case AssetKind::Tileset:
        return checkTilesFit(use.reference, assets);
    case AssetKind::Sheet:
        return checkFramesFit(use.reference, assets);
    case AssetKind::Theme:
    case AssetKind::Component:
    case AssetKind::Replay:
    case AssetKind::Script:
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

Result<void> checkIcon(const Project& project, AssetStore& assets) {
    if (project.file.icon.empty() || assets.image(project.file.icon)) {
        return {};
    }
    return fail({.message = "The game's icon is not used. " +
                            assets.image(project.file.icon).error().message,
                 .remedy = "Choose another in the Ship dialog, or take \"icon\" out.",
                 .severity = Severity::Warning,
                 .file = (project.root / projectFileName).string()});
}

/// What is wrong with a prefab as a whole, which shows only when it is placed.
Problems placingProblems(const Path& file, const AssetPaths& paths, Prefabs& prefabs) {
    const Path reference =
        absolute(file).lexically_normal().lexically_relative(paths.projectRoot());
    Expansion placed = prefabs.expand({}, {.prefab = reference.string()});
    return placed.entities.front().placeholder ? std::move(placed.problems) : Problems();
}

/// Adds what only a strict check looks for, to what compileAndCheck() has found.
void checkStrictly(LoadedLevel& loaded, const Path& file, Prefabs& prefabs, AssetStore& assets) {
    Problems more = unreadableAssets(loaded.assets, assets);
    std::ranges::move(conflictProblems(loaded.document, *prefabs.registry()),
                      std::back_inserter(more));
    if (loaded.document.kind == DocumentKind::Level) {
        std::ranges::move(missingRoles(*loaded.level), std::back_inserter(more));
    } else if (loaded.document.kind == DocumentKind::Prefab) {
        // A fault in the base of a variant shows either way, and is said once.
        const auto isNew = [&](const Problem& problem) {
            return std::ranges::none_of(loaded.problems, [&](const Problem& known) {
                return known.message.ends_with(problem.message);
            });
        };
        std::ranges::copy_if(placingProblems(file, assets.paths(), prefabs),
                             std::back_inserter(more), isNew);
    }
    std::ranges::move(more, std::back_inserter(loaded.problems));
    countMissingAsErrors(loaded.problems);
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
    auto loaded = loadLevel(file, assets.paths(), kindOfFile(file));
    if (loaded) {
        Prefabs prefabs = prefabsAt(assets.paths());
        checkStrictly(*loaded, file, prefabs, assets);
        locateProblemsIn(file, loaded->problems);
    }
    return loaded;
}

Problems inspectDocument(Document document, const Path& file, Prefabs prefabs, AssetStore& assets) {
    const ResolvedLevel resolved(document, prefabs);
    Compiled compiled = compileAndCheck(document, resolved, prefabs, assets.paths());
    LoadedLevel loaded{std::move(document), std::move(compiled.level), std::move(compiled.problems),
                       std::move(compiled.assets)};
    checkStrictly(loaded, file, prefabs, assets);
    for (Problem& problem : loaded.problems) {
        problem.file = problem.file.empty() ? file.string() : problem.file;
    }
    return std::move(loaded.problems);
}

std::map<Path, Problems> inspectLibrary(AssetStore& assets) {
    std::map<Path, Problems> found;
    for (const AssetKind kind : {AssetKind::Prefab, AssetKind::Component}) {
        for (const std::string& reference : assets.paths().list(kind)) {
            if (!reference.starts_with(builtinPrefix)) {
                const Path file = assets.paths().projectRoot() / reference;
                const Result<LoadedLevel> loaded = inspectFile(file, assets);
                found[file] = loaded ? loaded->problems : Problems{loaded.error()};
                for (Problem& problem : found[file]) {
                    const bool isConflict = problem.rule == mergeConflictRule;
                    problem.severity = isConflict ? Severity::Error : Severity::Warning;
                }
            }
        }
    }
    return found;
}

InspectedProject inspectProject(const Project& project, AssetStore& assets) {
    InspectedProject inspected{.problems = project.warnings};
    for (const Result<void>& verdict : {checkTitleMusic(project), checkIcon(project, assets)}) {
        if (!verdict) {
            inspected.problems.push_back(verdict.error());
        }
    }
    inspected.outsideLevels = inspected.problems;
    for (const Problem& conflict : conflictsOutsideLevels(project)) {
        inspected.problems.push_back(conflict);
        if (Path(conflict.file).filename() == projectFileName) {
            inspected.outsideLevels.push_back(conflict);
        }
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
            inspected.outsideLevels.push_back(loaded.error());
            continue;
        }
        for (Path& next : levelsAfter(*loaded, assets.paths())) {
            waiting.emplace(std::move(next));
        }
        std::ranges::copy(loaded->problems, std::back_inserter(inspected.problems));
        inspected.levels.emplace(*file, std::move(*loaded));
    }
    dropRepeatedScripts(inspected.problems);
    return inspected;
}

} // namespace gantry
