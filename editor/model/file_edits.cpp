#include "editor/model/file_edits.h"

#include "editor/model/usages.h"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <utility>

namespace gantry {
namespace {

namespace fs = std::filesystem;

/// Files that one side of a step has and the other has not.
class Presence {
public:
    Presence(OpenProject& project, FileContents files, DiskWatcher watcher)
        : project_(project), files_(std::move(files)), watcher_(std::move(watcher)) {}

    /// Never writes over a file.
    Result<void> put() {
        for (const auto& [reference, bytes] : files_) {
            const Path path = root() / reference;
            if (std::error_code error; fs::exists(path, error)) {
                continue;
            }
            auto written = makeFolders(path.parent_path());
            written = written ? writeFileAtomically(path, bytes) : written;
            if (!written) {
                return written;
            }
        }
        for (const auto& [file, path] : std::exchange(gone_, {})) {
            file->path = path;
        }
        return {};
    }

    Result<void> take() {
        for (const auto& [reference, bytes] : files_) {
            if (auto spare = checkSpare(reference); !spare) {
                return spare;
            }
        }
        for (const auto& [reference, bytes] : files_) {
            const Path path = root() / reference;
            OpenFile* open = project_.find(path);
            if (std::error_code error; !fs::remove(path, error) && error) {
                return fail({.message = fmt::format("Cannot delete it: {}.", error.message()),
                             .file = reference});
            }
            removeEmptyFolders(path, root());
            if (open) {
                gone_[open] = std::exchange(open->path, {});
            }
        }
        return {};
    }

    /// Whether each is either missing or as this step knows it.
    Result<void> checkUnchanged() const {
        for (const auto& [reference, bytes] : files_) {
            if (readFile(root() / reference).value_or(bytes) != bytes) {
                return fail({.message = fmt::format("\"{}\" is now another file.", reference)});
            }
        }
        return {};
    }

    void announce() {
        std::vector<OpenFile*> gone;
        for (const auto& [file, path] : gone_) {
            gone.push_back(file);
        }
        project_.rereadFiles();
        if (watcher_) {
            watcher_(gone);
        }
    }

private:
    const Path& root() const { return project_.project()->root; }

    Result<void> checkSpare(const std::string& reference) const {
        for (const Usage& usage : findUsagesOnDisk(project_, {reference}).found) {
            if (!files_.contains(usage.file)) {
                return fail({.message = fmt::format("The saved \"{}\" uses it.", usage.file)});
            }
        }
        return checkUnchanged();
    }

    OpenProject& project_;
    FileContents files_;
    DiskWatcher watcher_;
    std::map<OpenFile*, Path> gone_;
};

} // namespace

Result<void> addFiles(Transaction& edit, OpenProject& project, FileContents files,
                      DiskWatcher watcher) {
    if (!project.project()) {
        return fail(
            {.message = "There is no folder to put files in.", .remedy = "Save the level first."});
    }
    const auto presence = std::make_shared<Presence>(project, std::move(files), std::move(watcher));
    edit.setEffect({.before =
                        [presence](Towards side) {
                            if (side == Towards::After) {
                                return presence->put();
                            }
                            std::ignore = presence->take();
                            return Result<void>();
                        },
                    .after = [presence](Towards) { presence->announce(); }});
    // At once, since the rest of the edit may read them.
    return presence->put().map([&] { project.rereadFiles(); });
}

Result<void> checkDeletion(OpenProject& project, const Asset& file) {
    const auto path = project.paths().find(file.reference, file.kind);
    if (!path || file.reference.starts_with(builtinPrefix)) {
        return fail(path ? Problem{.message = "It is built in."} : path.error());
    }
    if (const OpenFile* open = project.find(*path); open && open->isModified()) {
        return fail({.message = "It has unsaved changes.", .remedy = "Save or discard them."});
    }
    for (const bool isSaved : {false, true}) {
        const Usages usages = isSaved ? findUsagesOnDisk(project, file) : findUsages(project, file);
        if (!usages.unreadable.empty()) {
            return fail(usages.unreadable.front());
        }
        for (const Usage& usage : usages.found) {
            if (usage.file != file.reference) {
                const std::string user = usage.file.empty() ? usage.open->title() : usage.file;
                return fail({.message = fmt::format("\"{}\" {} it.", user,
                                                    isSaved ? "as it is saved still uses" : "uses"),
                             .remedy = isSaved ? "Save first." : "Find usages lists each place."});
            }
        }
    }
    return {};
}

Result<void> deleteFile(Transaction& edit, OpenProject& project, const Asset& file,
                        DiskWatcher watcher) {
    return checkDeletion(project, file)
        .and_then([&] { return readFile(project.project()->root / file.reference); })
        .map([&](const std::string& bytes) {
            const auto presence = std::make_shared<Presence>(
                project, FileContents{{file.reference, bytes}}, std::move(watcher));
            const auto act = [presence](Towards side) {
                return side == Towards::After
                           ? presence->take()
                           : presence->checkUnchanged().and_then([&] { return presence->put(); });
            };
            edit.setEffect({.before = act, .after = [presence](Towards) { presence->announce(); }});
        });
}

} // namespace gantry
