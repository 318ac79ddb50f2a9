#include "editor/ui/recovery/recovery_commands.h"

#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/files/open_commands.h"
#include "editor/ui/files/outside_changes.h"
#include "editor/ui/files/save_commands.h"
#include "editor/ui/recovery/journalling.h"
#include "editor/ui/recovery/recovery_dialog.h"
#include "shared/core/text.h"

namespace gantry {
namespace {

/// Whether its project is now the open one. Levels that never had a project fit in any.
Result<bool> goHome(Editor& editor, QWidget* window, const JournalContent& content) {
    CurrentLevel& current = editor.current();
    const Path& home = content.home.file;
    if (home.empty() || !current.isElsewhere(home)) {
        return true;
    }
    if (!confirmLeaving(editor, window)) {
        return false;
    }
    repairProject(window, home);
    return projectFor(content).map([&](const Project& project) {
        current.openBlank(project);
        return true;
    });
}

void showRecovered(CurrentLevel& current, std::span<OpenFile* const> files) {
    OpenFile* blank = current.isBlank() ? &current.shown() : nullptr;
    for (OpenFile* file : files) {
        if (file->hasScene()) {
            current.show(*file);
        }
    }
    if (blank == &current.shown() && current.project()) {
        std::ignore = current.open(current.project()->root); // The blank level will do.
    }
    if (blank && blank != &current.shown()) {
        current.closeTab(*blank);
    }
}

Result<void> recoverWork(Editor& editor, QWidget* window, const LeftWork& work) {
    const auto files = rebuild(*work.content);
    const Result<bool> isHome =
        files.and_then([&](const auto&) { return goHome(editor, window, *work.content); });
    if (!isHome || !*isHome) {
        return isHome.map([](bool) {});
    }
    editor.settle();
    return restore(editor.current().documents(), *files).map([&](const auto& opened) {
        // The old journal goes only once the new one has it all.
        if (journalOf(editor)->flush()) {
            work.discard();
        }
        showRecovered(editor.current(), opened);
        outsideChangesOf(editor).lookAfresh();
        Q_EMIT editor.notice("Recovered " + toQt(counted(opened.size(), "file")) +
                             ". Save keeps the edits, and Undo goes back to what is on disk.");
    });
}

} // namespace

bool offerRecovery(Editor& editor, QWidget* window) {
    const Journal* journal = journalOf(editor);
    const auto found = journal ? findLeftWork(journal->folder()) : std::vector<LeftWork>();
    if (const LeftWork* chosen = askWhatToRecover(window, found)) {
        if (const auto recovered = recoverWork(editor, window, *chosen); !recovered) {
            showProblems(window,
                         "The edits could not be recovered yet. They are still under File ▸ "
                         "Recover unsaved work.",
                         {recovered.error()});
        }
    }
    return !found.empty();
}

void recoverUnsavedWork(Editor& editor, QWidget* window) {
    if (!offerRecovery(editor, window)) {
        MessageBox(window, QMessageBox::Information, "There is nothing to recover.",
                   "If the editor ever closes before you have saved, your edits are offered here.")
            .exec();
    }
}

void endJournal(Editor& editor) {
    if (Journal* journal = journalOf(editor)) {
        journal->forget();
        journal->flush();
    }
}

} // namespace gantry
