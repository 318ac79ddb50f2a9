#include "shared/project/asset_paths.h"

#include "shared/core/rules.h"
#include "shared/core/spelling.h"
#include "shared/core/text.h"
#include "shared/project/confinement.h"
#include "shared/project/file_walk.h"
#include "shared/project/model_settings.h"

#include <fmt/format.h>

#include <algorithm>

namespace gantry {
namespace {

namespace fs = std::filesystem;

struct KindTraits {
    std::string_view noun;
    std::string_view builtinFolder;
    std::vector<std::string_view> endings; ///< Built-in files have the first.
};

std::vector<std::string_view> eachModelEnding() {
    std::vector<std::string_view> endings;
    for (std::size_t start = 0; start < modelEndings.size(); start += endings.back().size() + 1) {
        endings.push_back(modelEndings.substr(start, modelEndings.find(' ', start) - start));
    }
    return endings;
}

KindTraits traitsOf(AssetKind kind) {
    switch (kind) {
    case AssetKind::Model:
        return {"model", "models", eachModelEnding()};
    case AssetKind::Image:
        return {"image", "sprites", {".png", ".jpg", ".jpeg", ".webp"}};
    case AssetKind::Sound:
        return {"sound", "sounds", {".wav", ".ogg", ".flac", ".mp3"}};
    case AssetKind::Music:
        return {"music", "music", {".ogg", ".wav", ".flac", ".mp3"}};
    case AssetKind::Level:
        return {"level", "levels", {".level.json"}};
    case AssetKind::Tileset:
        return {"tileset", "tilesets", {".tileset.json"}};
    case AssetKind::Sheet:
        return {"sprite sheet", "sprites", {".sheet.json"}};
    case AssetKind::Theme:
        return {"theme", "themes", {".theme.json"}};
    case AssetKind::Component:
        return {"shared component", "components", {".component.json"}};
    case AssetKind::Replay:
        return {"replay", "replays", {".replay.json"}};
    case AssetKind::Script:
        return {"script", "scripts", {".lua"}};
    case AssetKind::Prefab:
        break;
    }
    return {"prefab", "prefabs", {".prefab.json"}};
}

std::vector<std::string> filesOfKind(const Path& root, AssetKind kind) {
    std::vector<std::string> files = filesBelow(root);
    std::erase_if(files, [&](const std::string& file) { return !isAssetOfKind(file, kind); });
    return files;
}

std::vector<std::string> builtinReferences(const Path& root, AssetKind kind) {
    const KindTraits traits = traitsOf(kind);
    std::vector<std::string> references;
    for (const std::string& file : filesOfKind(root / traits.builtinFolder, kind)) {
        const std::string name = file.substr(0, file.size() - traits.endings[0].size());
        references.push_back(fmt::format("{}{}", builtinPrefix, name));
    }
    return references;
}

/// The references to files in the same folder as `reference`.
std::vector<std::string> neighbours(const Path& file, const Path& reference) {
    std::vector<std::string> references;
    std::error_code error;
    fs::directory_iterator entry(file.parent_path(), error);
    for (; !error && entry != fs::end(entry); entry.increment(error)) {
        references.push_back((reference.parent_path() / entry->path().filename()).string());
    }
    return references;
}

/// The file that `relative` would name if letter case did not count, folders included, or empty.
Path inTrueCase(const Path& root, const Path& relative) {
    Path found;
    std::error_code error;
    for (const Path& step : relative) {
        Path next = found / step;
        if (!fs::exists(root / next, error)) {
            for (const std::string& other : neighbours(root / next, next)) {
                next = lowerCase(other) == lowerCase(next.native()) ? Path(other) : next;
            }
        }
        found = next;
    }
    return fs::is_regular_file(root / found, error) && isInProject(root / found, root) ? found
                                                                                       : Path();
}

/// `art/tiles.png` for what JSON makes of `"art\tiles.png"`, in which `\t` is a tab.
std::string withoutEscapes(std::string_view reference) {
    constexpr std::string_view controls = "\b\f\n\r\t";
    constexpr std::string_view letters = "bfnrt";
    std::string meant;
    for (const char letter : reference) {
        const std::size_t control = controls.find(letter);
        meant += control == std::string_view::npos ? std::string{letter}
                                                   : std::string{'/', letters[control]};
    }
    return meant;
}

} // namespace

bool isShipped() {
    std::error_code error;
    return fs::is_directory(programFolder() / shippedProjectFolder, error);
}

Path dataFolder() {
    return (programFolder() / (isShipped() ? shippedDataFolder : "../share/gantry"))
        .lexically_normal();
}

Path bakedPath(const Path& model) {
    return Path(model) += ".baked";
}

bool isAssetOfKind(const Path& file, AssetKind kind) {
    const std::string name = lowerCase(file.filename().string());
    return std::ranges::any_of(traitsOf(kind).endings,
                               [&](std::string_view ending) { return name.ends_with(ending); });
}

AssetPaths::AssetPaths(Path projectRoot, Path builtinRoot)
    : projectRoot_(std::move(projectRoot)), builtinRoot_(std::move(builtinRoot)) {}

Result<Path> AssetPaths::pathOf(std::string_view reference, AssetKind kind) const {
    const KindTraits traits = traitsOf(kind);
    const bool builtin = reference.starts_with(builtinPrefix);
    const Path& root = builtin ? builtinRoot_ : projectRoot_;
    std::string name = builtin
                           ? fmt::format("{}/{}{}", traits.builtinFolder,
                                         reference.substr(builtinPrefix.size()), traits.endings[0])
                           : std::string(reference);
    std::ranges::replace(name, '\\', '/');
    const Path relative = Path(name).lexically_normal();
    if (root.empty()) {
        return fail(
            {.message = fmt::format("The {} \"{}\" cannot be found until the level is saved.",
                                    traits.noun, reference),
             .remedy = "Save the level in the folder that holds it."});
    }
    if (relative.empty() || relative.is_absolute() || *relative.begin() == ".." ||
        !isInProject(root / relative, root)) {
        return fail({.message = fmt::format("The {} \"{}\" is outside the project.", traits.noun,
                                            reference),
                     .remedy = "Copy it into the project, and name it from the project's root."});
    }
    return root / relative;
}

Result<Path> AssetPaths::find(std::string_view reference, AssetKind kind) const {
    auto path = pathOf(reference, kind);
    std::error_code error;
    if (!path || fs::is_regular_file(*path, error)) {
        return path;
    }
    if (const std::string meant = withoutEscapes(reference); meant != reference) {
        return fail(
            {.message = fmt::format("The path of this {} has a single backslash, which JSON "
                                    "joins to the letter after it.",
                                    traitsOf(kind).noun),
             .remedy = fmt::format("Did you mean \"{}\"?", meant),
             .rule = rules::missingFile,
             .suggestion = meant});
    }
    const bool builtin = reference.starts_with(builtinPrefix);
    std::string name =
        builtin ? "" : inTrueCase(projectRoot_, path->lexically_relative(projectRoot_)).string();
    const bool isMiscased = !name.empty();
    if (!isMiscased) {
        name = nearestName(reference, builtin ? builtinReferences(builtinRoot_, kind)
                                              : neighbours(*path, reference));
    }
    return fail({.message = fmt::format("The {} \"{}\" is {}.", traitsOf(kind).noun, reference,
                                        isMiscased ? "in the wrong letter case" : "missing"),
                 .remedy = name.empty() ? "Put the file back, or choose another."
                                        : fmt::format("Did you mean \"{}\"?", name),
                 .rule = isMiscased ? rules::wrongCase : rules::missingFile,
                 .suggestion = builtin || isAssetOfKind(name, kind) ? name : ""});
}

std::vector<std::string> AssetPaths::list(AssetKind kind) const {
    std::vector<std::string> references = builtinReferences(builtinRoot_, kind);
    const std::vector<std::string> own = filesOfKind(projectRoot_, kind);
    references.insert(references.end(), own.begin(), own.end());
    return references;
}

} // namespace gantry
