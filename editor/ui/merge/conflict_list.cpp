#include "editor/ui/merge/conflict_list.h"

#include "editor/merge/choice.h"
#include "editor/merge/file_merge.h"
#include "editor/model/replace_edits.h"
#include "editor/ui/common/attached.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/merge/conflict_marks.h"
#include "shared/format/document_file.h"

#include <algorithm>

namespace gantry {

ConflictList::ConflictList(Editor& editor) : QObject(&editor), editor_(editor) {
    const CurrentLevel* current = &editor.current();
    searchSoon_.setSingleShot(true);
    connect(&searchSoon_, &QTimer::timeout, this, &ConflictList::search);
    for (const auto signal :
         {&CurrentLevel::projectReplaced, &CurrentLevel::projectChanged, &CurrentLevel::saved}) {
        connect(current, signal, &searchSoon_, qOverload<>(&QTimer::start));
    }
    connect(current, &CurrentLevel::projectReplaced, this, [this] {
        onDisk_.clear();
        refresh();
    });
    connect(current, &CurrentLevel::opened, this, &ConflictList::refresh);
    connect(current, &CurrentLevel::historyChanged, this, &ConflictList::refresh);
    searchSoon_.start();
}

void ConflictList::search() {
    OpenProject& documents = editor_.current().documents();
    const std::optional<Project>& project = documents.project();
    onDisk_ = project && !project->standsAlone ? filesWithConflicts(*project) : std::vector<Path>();
    std::erase_if(onDisk_, [&](const Path& file) {
        const bool isSettings = file.filename() == projectFileName;
        if (!isSettings && kindOfFile(file) != DocumentKind::Component) {
            return false;
        }
        // One that cannot be read is in the Problems panel.
        std::ignore = isSettings ? documents.settings() : documents.load(file);
        return true;
    });
    refresh();
}

std::vector<ConflictList::Item> ConflictList::findItems() const {
    std::vector<Item> items;
    const auto add = [&](OpenFile& file) {
        std::size_t place = 0;
        for (Conflict& conflict : conflictsOf(file.level->document())) {
            items.push_back({&file, place++, std::move(conflict)});
        }
    };
    add(editor_.current().shown());
    for (OpenFile& file : editor_.current().documents().files()) {
        if (!file.hasScene()) {
            add(file);
        }
    }
    return items;
}

/// What is being edited here speaks for its file.
std::vector<Path> ConflictList::findOtherFiles() const {
    CurrentLevel& current = editor_.current();
    std::set<Path> files(onDisk_.begin(), onDisk_.end());
    for (const OpenFile& file : current.documents().files()) {
        const bool isEdited = file.isModified() || current.hasTab(file);
        if (isEdited && file.hasScene() && hasConflicts(file.level->document())) {
            files.insert(file.path);
        } else if (isEdited) {
            files.erase(file.path);
        }
    }
    files.erase(current.file());
    files.erase(Path());
    return {files.begin(), files.end()};
}

void ConflictList::refresh() {
    std::vector<Item> items = findItems();
    std::vector<Path> otherFiles = findOtherFiles();
    if (items.empty() && items_.empty() && otherFiles == otherFiles_) {
        return;
    }
    const bool areNew = items_.empty() && !items.empty();
    if (items != items_) {
        current_.reset();
    }
    items_ = std::move(items);
    otherFiles_ = std::move(otherFiles);
    Q_EMIT changed();
    if (areNew) {
        // Later, since the window may still be being made.
        QTimer::singleShot(0, this, [this] { Q_EMIT editor_.panelRequested(conflictsPanelTitle); });
    }
}

void ConflictList::show(std::size_t item) {
    editor_.settle();
    if (item >= items_.size()) {
        return;
    }
    if (items_[item].file == &editor_.current().shown()) {
        showInScene(editor_, items_[item].conflict);
    }
    current_ = item;
    Q_EMIT currentChanged();
}

void ConflictList::choose(std::size_t item, MergeSide side) {
    editor_.settle();
    if (item >= items_.size()) {
        return;
    }
    // Shown first, so that the designer sees what the choice does.
    show(item);
    const Item one = items_[item];
    const OpenLevel& level = *one.file->level;
    const std::string subject = wordsFor(one.conflict, level.document(), level.registry()).subject;
    settle({&one, 1}, side, (side == MergeSide::Ours ? "Keep mine: " : "Take theirs: ") + subject);
}

void ConflictList::chooseAll(MergeSide side) {
    editor_.settle();
    settle(std::vector(items_), side,
           side == MergeSide::Ours ? "Keep all mine" : "Take all theirs");
}

void ConflictList::settle(std::span<const Item> items, MergeSide side, const std::string& label) {
    std::map<OpenFile*, std::vector<std::size_t>> places;
    for (const Item& item : items) {
        places[item.file].push_back(item.place);
    }
    std::deque<Document> settled;
    std::vector<Replacement> replacements;
    for (const auto& [file, which] : places) {
        auto document = chosen(file->level->document(), which, side, file->level->registry());
        if (!document) {
            Q_EMIT editor_.notice(toQt(explain(document.error())));
            return;
        }
        replacements.push_back({file, &settled.emplace_back(std::move(*document))});
    }
    replaceDocuments(replacements, label);
}

void ConflictList::open(const Path& file) {
    editor_.settle();
    if (const auto opened = editor_.current().open(file); !opened) {
        Q_EMIT editor_.notice(toQt(formatProblem(opened.error())));
    }
}

ConflictList& conflictListOf(Editor& editor) {
    return attachedTo<ConflictList>(editor);
}

} // namespace gantry
