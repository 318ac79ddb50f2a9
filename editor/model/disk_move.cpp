#include "editor/model/disk_move.h"

#include "editor/model/file_references.h"
#include "editor/model/folder_lock.h"
#include "shared/core/text.h"
#include "shared/format/json_writer.h"
#include "shared/project/confinement.h"
#include "shared/project/file_batch.h"
#include "shared/project/model_settings.h"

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

/// A script has no canonical form, so its quoted names are all that is touched.
std::string rewrittenScript(const Registry& registry, const Path& script, std::string text,
                            const Asset& file, const std::string& to) {
    const bool fitsSingleQuotes = to.find('\'') == std::string::npos;
    for (const auto& [spelling, kind] : filesNamedByScript(registry, script)) {
        if (leadsTo(spelling, kind, file)) {
            const std::string quoted = toJson(spelling);
            text = replaced(std::move(text), quoted, toJson(to));
            text = replaced(std::move(text), "'" + quoted.substr(1, quoted.size() - 2) + "'",
                            fitsSingleQuotes ? "'" + to + "'" : toJson(to));
            text = replaced(std::move(text), "[[" + spelling + "]]", toJson(to));
        }
    }
    return text;
}

/// Keeps other editors from saving these files, and makes sure that none has since they were read.
Result<std::vector<FolderLock>> holdUnchanged(std::span<const Rewrite> rewrites) {
    // One lock a folder, in an order that every editor shares.
    std::map<Path, Path> fileByFolder;
    for (const Rewrite& rewrite : rewrites) {
        fileByFolder[realPath(rewrite.path).value_or(rewrite.path).parent_path()] = rewrite.path;
    }
    std::vector<FolderLock> locks;
    for (const auto& [folder, file] : fileByFolder) {
        auto lock = FolderLock::around(file);
        if (!lock) {
            return fail(lock.error());
        }
        locks.push_back(std::move(*lock));
    }
    for (const Rewrite& rewrite : rewrites) {
        if (readFile(rewrite.path) != rewrite.before) {
            return fail({.message = "Something else has just changed this file.",
                         .remedy = "Nothing was renamed. Try again.",
                         .file = rewrite.path.string()});
        }
    }
    return locks;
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
                               !isInProject(project.root / target, project.root)) {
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
                     : isAssetOfKind(user, AssetKind::Script)
                         ? rewrittenScript(*registry, path, *bytes, file, to)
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

Result<void> moveOnDisk(const Path& root, const Path& from, const Path& to,
                        std::span<const Rewrite> rewrites) {
    const auto locks = holdUnchanged(rewrites);
    if (!locks) {
        return fail(locks.error());
    }
    FileBatch batch(root);
    const auto own = std::ranges::find(rewrites, from, &Rewrite::path);
    if (own != rewrites.end() && own->before != own->after) {
        batch.move(from, to, own->after);
    } else {
        batch.move(from, to);
    }
    if (isAssetOfKind(from, AssetKind::Model) && isTaken(modelSettingsPath(from)).value_or(true)) {
        batch.move(modelSettingsPath(from), modelSettingsPath(to));
    }
    for (const auto& [path, before, after] : rewrites) {
        if (path != from && before != after) {
            batch.write(path, after);
        }
    }
    return batch.commit();
}

} // namespace gantry
