#include "editor/model/saving.h"

#include "editor/model/folder_lock.h"
#include "editor/model/game_settings.h"
#include "editor/model/open_file.h"
#include "shared/format/document_file.h"
#include "shared/format/readable_text.h"
#include "shared/project/confinement.h"

#include <fmt/format.h>

namespace gantry {
namespace {

Result<std::string> textOf(const Document& document) {
    return document.kind == DocumentKind::Project ? projectFileOf(document).map(writeProjectFile)
                                                  : writeReadableDocument(document);
}

Result<void> writeChecked(const Path& path, std::string_view text, const ReplaceCheck& mayReplace) {
    return FolderLock::around(path).and_then([&](const FolderLock&) -> Result<void> {
        if (!mayReplace(hashOfFile(path))) {
            return fail({.message = "Something else has just changed this file.",
                         .remedy = "Nothing was written. Try again.",
                         .file = path.string()});
        }
        return writeFileAtomically(path, text);
    });
}

} // namespace

Result<std::string> saveDocumentAt(const Path& path, const Document& document,
                                   const ReplaceCheck& mayReplace) {
    return checkStaysInItsProject(path)
        .and_then([&] { return textOf(document); })
        .and_then([&](std::string text) {
            return writeChecked(path, text, mayReplace).map([&] { return std::move(text); });
        });
}

Result<std::string> saveAsNew(const Project& project, const std::string& folder,
                              const Document& document,
                              const std::function<bool(const Path&)>& isHeld) {
    const std::string name(document.name());
    if (name.empty() || name.starts_with('.') || name.find_first_of("/\\") != std::string::npos) {
        return fail({.message = "A name cannot be empty, start with a dot or hold a slash."});
    }
    const char* noun = document.kind == DocumentKind::Prefab  ? "prefab"
                       : document.kind == DocumentKind::Level ? "level"
                                                              : "component";
    const std::string reference = fmt::format("{}/{}.{}.json", folder, name, noun);
    const Path path = project.root / reference;
    if (std::error_code error; std::filesystem::exists(path, error) || isHeld(path)) {
        return fail({.message = fmt::format("There is a {} of that name.", noun),
                     .remedy = "Choose another.",
                     .file = reference});
    }
    return checkInProject(path, project.root)
        .and_then([&] { return makeFolders(path.parent_path()); })
        .and_then([&] {
            return writeChecked(path, writeDocument(document),
                                [](std::uint64_t hash) { return hash == noFileHash; });
        })
        .map([&] { return std::string(reference); });
}

Result<void> checkListable(const Project& project, const Path& level) {
    const auto source = SourceText::read(project.root / projectFileName);
    if (source && source->firstComment()) {
        return fail({.message = "The project's file has comments, which rewriting it would drop.",
                     .remedy = fmt::format(R"(Add "{}" to its "levels" by hand.)",
                                           project.referenceTo(level)),
                     .file = source->name()});
    }
    return {};
}

Result<Project> listOnDisk(const Path& root, const Path& level) {
    const Path path = root / projectFileName;
    return FolderLock::around(path).and_then([&](const FolderLock&) {
        return openProject(root).and_then([&](Project project) {
            if (!project.numberOf(level)) {
                project.file.levels.push_back(project.referenceTo(level));
            }
            return writeFileAtomically(path, writeProjectFile(project.file)).map([&] {
                return std::move(project);
            });
        });
    });
}

} // namespace gantry
