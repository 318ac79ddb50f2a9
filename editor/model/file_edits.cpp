#include "editor/model/file_edits.h"

#include "editor/model/usages.h"
#include "shared/format/document_file.h"
#include "shared/project/file_batch.h"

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
        std::optional<FileBatch> batch;
        for (const auto& [reference, bytes] : files_) {
            if (std::error_code error; !fs::exists(root() / reference, error)) {
                (batch ? *batch : batch.emplace(root())).write(reference, bytes);
            }
        }
        return (batch ? batch->commit() : Result<void>()).map([&] {
            for (const auto& [file, path] : std::exchange(gone_, {})) {
                file->path = path;
            }
        });
    }

    Result<void> take() {
        FileBatch batch(root());
        std::vector<OpenFile*> open;
        for (const auto& [reference, bytes] : files_) {
            if (auto spare = checkSpare(reference); !spare) {
                return spare;
            }
            batch.remove(reference);
            if (OpenFile* file = project_.find(root() / reference)) {
                open.push_back(file);
            }
        }
        return batch.commit().map([&] {
            for (const auto& [reference, bytes] : files_) {
                removeEmptyFolders(root() / reference, root());
            }
            for (OpenFile* file : open) {
                gone_[file] = std::exchange(file->path, {});
            }
        });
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

Result<std::string> addDocument(Transaction& edit, OpenProject& project, const std::string& folder,
                                const Document& document, const DiskWatcher& watcher) {
    return project.create(folder, document).and_then([&](const std::string& reference) {
        return addFiles(edit, project, {{reference, writeDocument(document)}}, watcher).map([&] {
            return std::string(reference);
        });
    });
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
