#include "editor/recovery/left_work.h"

#include "editor/model/replace_edits.h"
#include "editor/recovery/changes.h"
#include "shared/format/document_file.h"

#include <fmt/format.h>

#include <algorithm>

namespace gantry {
namespace {

namespace fs = std::filesystem;

std::vector<Path> foldersIn(const Path& journals) {
    std::vector<Path> folders;
    std::error_code error;
    for (fs::directory_iterator entry(journals, error), end; !error && entry != end;
         entry.increment(error)) {
        if (std::error_code ignored; fs::is_directory(entry->symlink_status(ignored))) {
            folders.push_back(entry->path());
        }
    }
    return folders;
}

Result<Document> rebuildOne(const JournalledFile& file) {
    auto read = readDocument(SourceText("journal", *file.state.text), file.state.kind);
    if (!read) {
        return fail(read.error());
    }
    for (const std::string& text : file.changes) {
        const Result<Patch> changes = readChanges(text);
        if (!changes) {
            return fail(changes.error());
        }
        changes->apply(read->document, Towards::After);
    }
    return std::move(read->document);
}

Result<OpenFile*> openToRestore(OpenProject& project, const FileState& state) {
    if (!state.path.empty()) {
        const bool isSettings = state.kind == DocumentKind::Project;
        if (auto onDisk = isSettings ? project.settings() : project.load(state.path)) {
            return onDisk;
        }
    }
    return project.adopt(state.path, state.kind, *state.text);
}

} // namespace

void LeftWork::discard() const {
    std::error_code ignored; // Then it is offered again.
    fs::remove_all(folder, ignored);
}

std::vector<LeftWork> findLeftWork(const Path& journals) {
    std::vector<LeftWork> found;
    for (const Path& folder : foldersIn(journals)) {
        auto lock = FolderLock::take(folder, {});
        if (!lock) {
            continue;
        }
        const Path file = folder / journalFileName;
        LeftWork work{folder, readFile(file).and_then(readJournal), std::move(*lock)};
        // Its editor ended before the first record was whole.
        if (std::error_code error; !fs::exists(file, error) && !error) {
            work.discard();
        } else {
            found.push_back(std::move(work));
        }
    }
    std::ranges::sort(found, std::greater{}, [](const LeftWork& work) {
        return work.content ? work.content->time : std::chrono::sys_seconds();
    });
    return found;
}

Result<std::vector<RebuiltFile>> rebuild(const JournalContent& content) {
    std::vector<RebuiltFile> files;
    for (const auto& [id, file] : content.files) {
        Result<Document> document = rebuildOne(file);
        if (!document) {
            return fail(document.error());
        }
        files.push_back({file.state, std::move(*document)});
    }
    std::ranges::stable_sort(files, std::greater{},
                             [](const RebuiltFile& file) { return file.state.kind; });
    return files;
}

Result<Project> projectFor(const JournalContent& content) {
    const Path& home = content.home.file;
    if (std::error_code error; fs::exists(home, error)) {
        return openProject(home);
    }
    return Project{.root = home.parent_path(),
                   .file = {.name = content.home.name, .levels = {home.filename().string()}},
                   .standsAlone = true};
}

Result<std::vector<OpenFile*>> restore(OpenProject& project, std::span<const RebuiltFile> files) {
    for (const auto& [state, document] : files) {
        if (const OpenFile* open = project.find(state.path); open && open->isModified()) {
            return fail({.message = fmt::format("\"{}\" has unsaved changes here.", open->title()),
                         .remedy = "Save or discard them, and then recover it."});
        }
    }
    std::vector<OpenFile*> opened;
    std::vector<Replacement> replacements;
    for (const auto& [state, document] : files) {
        const Result<OpenFile*> file = openToRestore(project, state);
        if (!file) {
            return fail(file.error());
        }
        opened.push_back(*file);
        replacements.push_back({*file, &document});
        if (state.ancestor || (!state.path.empty() && (*file)->hashOnDisk != state.hashOnDisk)) {
            (*file)->ancestor = state.ancestor ? state.ancestor : state.text;
        }
    }
    replaceDocuments(replacements, "Recover unsaved work");
    for (OpenFile* file : opened) {
        file->ancestor = file->isModified() ? file->ancestor : nullptr;
    }
    return opened;
}

} // namespace gantry
