#include "editor/ui/files/outside_changes.h"

#include "editor/model/project_files.h"
#include "editor/ui/common/attached.h"
#include "editor/ui/common/user_text.h"

#include <QGuiApplication>

#include <algorithm>

namespace gantry {
namespace {

bool isMissing(const Path& file) {
    std::error_code error;
    return !std::filesystem::exists(file, error) && !error;
}

/// The history holds on to a level whose tab was closed, but the designer has done with it.
bool isInUse(const CurrentLevel& current, const OpenFile& file) {
    return file.kind() != DocumentKind::Level || file.isModified() || current.hasTab(file);
}

DiskConflict unreadable(OpenFile* file, const Path& path, Problem cause) {
    using enum DiskConflict::Kind;
    return {isMissing(path) ? Deleted : Unreadable, file, std::move(cause)};
}

} // namespace

OutsideChanges::OutsideChanges(Editor& editor)
    : QObject(&editor), editor_(editor), watch_([this] { lookUnlessBusy(); }) {
    const CurrentLevel* current = &editor.current();
    connect(current, &CurrentLevel::projectReplaced, this, &OutsideChanges::startProject);
    connect(current, &CurrentLevel::saved, this, [this] { watch_.lookSoon(); });
    for (const auto signal :
         {&CurrentLevel::saved, &CurrentLevel::historyChanged, &CurrentLevel::tabsChanged}) {
        connect(current, signal, this, &OutsideChanges::dropSettled);
    }
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, &OutsideChanges::followFocus);
    startProject();
}

void OutsideChanges::startProject() {
    examined_.clear();
    whenLeft_.reset();
    conflicts_.clear();
    documents_ = survey(true);
    renewWatches();
    Q_EMIT conflictsChanged();
}

OutsideChanges::Stamps OutsideChanges::survey(bool isOnlyDocuments) const {
    const auto& project = editor_.current().project();
    if (!project) {
        return {};
    }
    std::vector<Asset> files = filesOf(*project);
    files.push_back({std::string(projectFileName)});
    Stamps stamps;
    for (const auto& [reference, kind] : files) {
        if (!isOnlyDocuments || isDocument(kind)) {
            stamps[project->root / reference] = stampOf(project->root / reference);
        }
    }
    return stamps;
}

void OutsideChanges::renewWatches() {
    const Path root = editor_.current().documents().paths().projectRoot();
    std::set<Path> paths;
    for (const auto& [file, stamp] : documents_) {
        for (Path path = file; paths.insert(path).second && path != root;) {
            path = path.parent_path();
        }
    }
    for (const OpenFile& file : editor_.current().documents().files()) {
        if (!file.path.empty()) {
            paths.insert({file.path, file.path.parent_path()});
        }
    }
    watch_.watchOnly(paths);
}

void OutsideChanges::followFocus(Qt::ApplicationState state) {
    if (state != Qt::ApplicationActive) {
        whenLeft_ = whenLeft_ ? whenLeft_ : survey(false);
    } else {
        lookUnlessBusy();
    }
}

void OutsideChanges::lookUnlessBusy() {
    if (editor_.isOccupied()) {
        watch_.lookSoon();
    } else {
        lookNow();
    }
}

void OutsideChanges::lookAfresh() {
    examined_.clear();
    lookNow();
}

void OutsideChanges::lookNow() {
    OpenProject& project = editor_.current().documents();
    const Stamps before = std::exchange(documents_, survey(true));
    renewWatches();
    std::vector<std::pair<Path, FileStamp>> changed;
    std::ranges::set_symmetric_difference(before, documents_, std::back_inserter(changed));
    std::erase_if(changed, [&](const auto& entry) { return project.find(entry.first); });
    if (std::ranges::any_of(
            changed, [](const auto& one) { return one.first.filename() == projectFileName; })) {
        examineSettings();
    }
    bool isDifferent = !changed.empty();
    // By index, since reloading may read more files.
    for (std::size_t index = 0; index < project.files().size(); ++index) {
        isDifferent = examine(project.files()[index]) || isDifferent;
    }
    if (whenLeft_ && !isDifferent) {
        isDifferent = *whenLeft_ != survey(false);
    }
    whenLeft_.reset();
    if (QGuiApplication::applicationState() != Qt::ApplicationActive) {
        whenLeft_ = survey(false);
    }
    if (isDifferent) {
        editor_.current().rereadPrefabs();
    }
}

/// Whether it was reloaded.
bool OutsideChanges::examine(OpenFile& file) {
    const auto known = std::ranges::find(conflicts_, &file, &DiskConflict::file);
    const bool isUndone = known != conflicts_.end() && !file.isModified() &&
                          known->kind == DiskConflict::Kind::EditedInBoth;
    const std::pair now{file.path, stampOf(file.path)};
    if (file.path.empty() || (std::exchange(examined_[&file], now) == now && !isUndone)) {
        return false;
    }
    if (file.isUpToDateWith(hashOfFile(file.path))) {
        setConflict(&file, {});
        return false;
    }
    editor_.settle(); // A half-typed value is an unsaved change too.
    const bool reloads = !file.isModified();
    const Result<void> read =
        reloads ? editor_.current().documents().revert(file, "Reload " + file.title())
                : file.readFromDisk().map([](const Document&) {});
    if (!read) {
        setConflict(&file, unreadable(&file, file.path, read.error()));
    } else if (!reloads) {
        setConflict(&file, DiskConflict{DiskConflict::Kind::EditedInBoth, &file});
    } else {
        setConflict(&file, {});
        Q_EMIT editor_.notice("Reloaded “" + toQt(file.title()) + "”, which had changed on disk.");
    }
    return read && reloads;
}

void OutsideChanges::examineSettings() {
    OpenProject& project = editor_.current().documents();
    if (editor_.current().hasGame()) {
        const Result<OpenFile*> read = project.settings();
        const Path path = project.project()->root / projectFileName;
        setConflict(nullptr,
                    read ? std::nullopt : std::optional(unreadable(nullptr, path, read.error())));
    }
}

void OutsideChanges::setConflict(OpenFile* file, std::optional<DiskConflict> conflict) {
    const bool had =
        std::erase_if(conflicts_, [&](const auto& one) { return one.file == file; }) > 0;
    if (conflict) {
        conflict->text = file ? file->text : nullptr;
        conflicts_.push_back(std::move(*conflict));
    }
    if (had || conflict) {
        Q_EMIT conflictsChanged();
    }
}

void OutsideChanges::dropSettled() {
    if (!conflicts_.empty()) {
        std::erase_if(conflicts_, [](const DiskConflict& conflict) {
            return conflict.file &&
                   (conflict.file->text != conflict.text || conflict.file->path.empty());
        });
        Q_EMIT conflictsChanged();
    }
}

std::optional<DiskConflict> OutsideChanges::firstConflict() const {
    const auto first = std::ranges::find_if(conflicts_, [this](const DiskConflict& conflict) {
        return !conflict.isPutOff && (!conflict.file || isInUse(editor_.current(), *conflict.file));
    });
    return first == conflicts_.end() ? std::nullopt : std::optional(*first);
}

std::vector<OpenFile*> OutsideChanges::editedInBoth() const {
    std::vector<OpenFile*> files;
    for (const DiskConflict& conflict : conflicts_) {
        if (conflict.kind == DiskConflict::Kind::EditedInBoth && !conflict.isPutOff &&
            conflict.file->text == conflict.text) {
            files.push_back(conflict.file);
        }
    }
    return files;
}

void OutsideChanges::putOff(const OpenFile* file) {
    for (DiskConflict& conflict : conflicts_) {
        conflict.isPutOff = conflict.isPutOff || conflict.file == file;
    }
    Q_EMIT conflictsChanged();
}

OutsideChanges& outsideChangesOf(Editor& editor) {
    return attachedTo<OutsideChanges>(editor);
}

} // namespace gantry
