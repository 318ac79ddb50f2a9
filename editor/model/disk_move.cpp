#include "editor/model/disk_move.h"

#include "editor/model/file_references.h"
#include "shared/core/text.h"
#include "shared/format/json_writer.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

namespace gantry {
namespace {

namespace fs = std::filesystem;

Result<void> checkName(const Asset& file, const std::string& to) {
    const auto isHidden = [](const Path& part) { return part.native().starts_with('.'); };
    const auto isUnportable = [](unsigned char letter) { return letter < ' ' || letter == ':'; };
    if (std::ranges::any_of(Path(to), isHidden) || std::ranges::any_of(to, isUnportable)) {
        return fail({.message = "A name cannot start with a dot, or hold a colon or a tab."});
    }
    const std::string ending = endingOf(file.reference);
    const bool ignoresCase = !isDocument(file.kind);
    if (ignoresCase ? !lowerCase(to).ends_with(lowerCase(ending)) : !to.ends_with(ending)) {
        return fail({.message = fmt::format("The name must still end in \"{}\".", ending)});
    }
    return {};
}

Result<void> checkFree(const Project& project, const Asset& file, const std::string& to) {
    const Path target = project.root / to;
    std::error_code error;
    const bool isItself = lowerCase(to) == lowerCase(file.reference) &&
                          fs::equivalent(project.root / file.reference, target, error);
    if (!isItself && fs::exists(fs::symlink_status(target, error))) {
        return fail({.message = fmt::format("\"{}\" exists already.", to),
                     .remedy = "Choose another name."});
    }
    for (const auto& [other, kind] : filesOf(project)) {
        if (other != file.reference && lowerCase(other) == lowerCase(to)) {
            return fail({.message = fmt::format("\"{}\" differs only in letter case, which some "
                                                "computers cannot tell apart.",
                                                other),
                         .remedy = "Choose another name."});
        }
    }
    const auto home = openProject(target);
    if (home && !home->standsAlone && home->root != project.root) {
        return fail({.message = "That folder belongs to another project."});
    }
    return {};
}

/// Models and symbolic links name files from their own folders, and are not ours to rewrite.
Result<void> checkRelatives(const Project& project, const Asset& file, const std::string& to) {
    std::error_code error;
    const bool reliesOnFolder = fs::is_symlink(project.root / file.reference, error) ||
                                !partsOfModel(project.root, file.reference).empty();
    if (reliesOnFolder && Path(to).parent_path() != Path(file.reference).parent_path()) {
        return fail({.message = "It names files beside it, so it must stay in its folder."});
    }
    if (file.kind != AssetKind::Image) {
        return {};
    }
    for (const auto& [model, kind] : filesOf(project)) {
        if (std::ranges::count(partsOfModel(project.root, model), file.reference) > 0) {
            return fail({.message = fmt::format("The model \"{}\" has it as a texture.", model),
                         .remedy = "Export the model again with the new name, or as a .glb."});
        }
    }
    return {};
}

std::string replaced(std::string text, const std::string& old, const std::string& fresh) {
    for (auto at = text.find(old); at != std::string::npos;
         at = text.find(old, at + fresh.size())) {
        text.replace(at, old.size(), fresh);
    }
    return text;
}

Result<std::string> rewritten(const Registry& registry, const SourceText& source,
                              const std::string& bytes, const Asset& file, const std::string& to) {
    std::set<std::string> spellings;
    auto canonical =
        visitFiles(registry, source, [&](const auto&, AssetKind kind, std::string& reference) {
            if (leadsTo(reference, kind, file)) {
                spellings.insert(std::exchange(reference, to));
            }
        });
    if (!canonical || spellings.empty()) {
        return canonical.map([&](const std::string&) { return bytes; });
    }
    // Replacing text is trusted only if the result reads as the walk says that it should.
    std::string patched = bytes;
    for (const std::string& spelling : spellings) {
        patched = replaced(std::move(patched), toJson(spelling), toJson(to));
    }
    const auto reread = visitFiles(registry, SourceText(source.name(), patched), [](auto&&...) {});
    if (reread && *reread == *canonical) {
        return patched;
    }
    if (source.firstComment()) {
        return fail({.message = "This file has comments, which rewriting it would drop.",
                     .remedy = "Open it and save it first.",
                     .file = source.name()});
    }
    return canonical;
}

Problem cannotMove(const Path& file, const std::error_code& error) {
    return {.message = fmt::format("Cannot move this file: {}.", error.message()),
            .remedy = "Nothing was changed.",
            .file = file.string()};
}

} // namespace

Result<void> checkMove(const Project& project, const Asset& file, const std::string& to) {
    if (file.reference.starts_with(builtinPrefix)) {
        return fail({.message = "It is built in, so it cannot be renamed."});
    }
    if (project.standsAlone && file.kind == AssetKind::Level) {
        return fail({.message = "This level is not part of a project.", .remedy = "Use Save as."});
    }
    if (const Path target(to); to.empty() || target.is_absolute() || *target.begin() == ".." ||
                               !isInside(project.root / target, project.root)) {
        return fail({.message = "That is outside the project.",
                     .remedy = "Give a path from the project's folder."});
    }
    if (file.kind == AssetKind::Script && !to.starts_with("scripts/")) {
        return fail({.message = "A script works only in the scripts folder, or below it."});
    }
    return project.paths()
        .find(file.reference, file.kind)
        .and_then([&](const Path&) { return checkName(file, to); })
        .and_then([&] { return checkFree(project, file, to); })
        .and_then([&] { return checkRelatives(project, file, to); });
}

Result<std::vector<Rewrite>> planRewrites(const Project& project, const Asset& file,
                                          const std::string& to,
                                          const std::map<std::string, std::string>& known) {
    const RegistryPtr registry = registryAt(project.paths());
    std::vector<Rewrite> rewrites;
    for (const std::string& user : filesWithReferences(project)) {
        const Path path = project.root / user;
        const auto bytes = readFile(path);
        if (!bytes) {
            return fail(bytes.error());
        }
        const SourceText source(path.string(), *bytes);
        auto after = known.contains(*bytes) ? known.at(*bytes)
                     : mayName(source, file.reference)
                         ? rewritten(*registry, source, *bytes, file, to)
                         : *bytes;
        if (!after) {
            return fail(after.error());
        }
        if (*after != *bytes || mayName(source, to)) {
            rewrites.push_back({path, *bytes, std::move(*after)});
        }
    }
    return rewrites;
}

Result<void> moveOnDisk(const Path& from, const Path& to, std::span<const Rewrite> rewrites) {
    if (auto made = makeFolders(to.parent_path()); !made) {
        return made;
    }
    std::error_code error;
    fs::create_hard_link(from, to, error);
    const bool hasBothNames = !error;
    if (!hasBothNames) {
        fs::rename(from, to, error);
    }
    if (error) {
        return fail(cannotMove(from, error));
    }
    const auto write = [&](const Rewrite& rewrite, const std::string& bytes) {
        return rewrite.before == rewrite.after
                   ? Result<void>()
                   : writeFileAtomically(rewrite.path == from ? to : rewrite.path, bytes);
    };
    Result<void> result;
    std::size_t written = 0;
    while (result && written < rewrites.size()) {
        result = write(rewrites[written], rewrites[written].after);
        written += result ? 1 : 0;
    }
    if (result && hasBothNames && !fs::remove(from, error)) {
        result = fail(cannotMove(from, error));
    }
    if (result) {
        return result;
    }
    const auto restore = [&](const Rewrite& one) { return write(one, one.before).has_value(); };
    const bool isRestored =
        std::cmp_equal(std::ranges::count_if(rewrites.first(written), restore), written);
    if (!hasBothNames) {
        fs::rename(to, from, error);
    } else if (isRestored) {
        fs::remove(to, error);
    }
    return result;
}

} // namespace gantry
