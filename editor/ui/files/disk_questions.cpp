#include "editor/ui/files/disk_questions.h"

#include "editor/merge/merge.h"
#include "editor/model/replace_edits.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/files/outside_changes.h"
#include "shared/format/document_file.h"

#include <QPushButton>

namespace gantry {
namespace {

enum class DiskAnswer : std::uint8_t { Cancel, Mine, Theirs, Both };

DiskAnswer askWhichVersion(QWidget* window, const OpenFile& file, const QString& details,
                           const QString& mine) {
    MessageBox question(window, QMessageBox::Question,
                        "The file of " + quoted(file) + " has changed since it was opened.",
                        details);
    const std::map<const QAbstractButton*, DiskAnswer> answers{
        {question.addButton("Merge both", QMessageBox::ActionRole), DiskAnswer::Both},
        {question.addButton("Load the file", QMessageBox::ActionRole), DiskAnswer::Theirs},
        {question.addButton(mine, QMessageBox::ActionRole), DiskAnswer::Mine}};
    question.setDefaultButton(question.addButton(QMessageBox::Cancel));
    question.exec();
    const auto answer = answers.find(question.clickedButton());
    return answer == answers.end() ? DiskAnswer::Cancel : answer->second;
}

bool confirmRecreating(QWidget* window, const OpenFile& file) {
    if (!confirm(window, "The file of " + quoted(file) + " has been deleted or moved.",
                 "Saving makes " + pathToQt(file.path) + " again.", "Save anyway")) {
        return false;
    }
    std::ignore = makeFolders(file.path.parent_path()); // Saving reports it.
    return true;
}

bool confirmReplacing(Editor& editor, QWidget* window, OpenFile& file) {
    if (std::error_code error; !std::filesystem::exists(file.path, error) && !error) {
        return confirmRecreating(window, file);
    }
    if (const Result<Document> theirs = file.readFromDisk(); !theirs) {
        return confirm(window, "The file of " + quoted(file) + " has changed, and cannot be read.",
                       toQt(formatProblem(theirs.error())) +
                           "\n\nSaving over it loses whatever it holds.",
                       "Save anyway");
    }
    const DiskAnswer answer = askWhichVersion(
        window, file,
        "Merging keeps those changes and yours. Saving over it loses those. Loading it gives up "
        "yours, which Undo brings back.",
        "Save anyway");
    if (answer == DiskAnswer::Theirs) {
        takeDiskVersion(editor, window, file);
    }
    return answer == DiskAnswer::Mine ||
           (answer == DiskAnswer::Both && mergeWithDisk(editor, window, file));
}

} // namespace

QString quoted(const OpenFile& file) {
    return "“" + toQt(file.title()) + "”";
}

bool takeDiskVersion(Editor& editor, QWidget* window, OpenFile& file) {
    editor.settle();
    const auto read = editor.current().documents().revert(file, "Reload " + file.title());
    if (!read) {
        showProblems(window, "The file could not be read.", {read.error()});
    }
    return read.has_value();
}

bool mergeWithDisk(Editor& editor, QWidget* window, OpenFile& file) {
    editor.settle();
    const SourceText baseText(file.path.string(), *(file.ancestor ? file.ancestor : file.text));
    Document mine = file.level->document();
    if (!takeDiskVersion(editor, window, file)) {
        return false;
    }
    const Result<Document> merged =
        readDocument(baseText, file.kind()).and_then([&](ReadDocument base) {
            return mergeDocuments(std::move(base.document), std::move(mine), file.level->document(),
                                  file.level->prefabs());
        });
    if (!merged) {
        showProblems(window, "The two could not be merged. Undo brings back your version.",
                     {merged.error()});
        return false;
    }
    replaceDocuments({{{&file, &*merged}}}, "Merge " + file.title());
    const bool clashes = hasConflicts(*merged);
    Q_EMIT editor.notice("Merged " + quoted(file) + " with its file" +
                         (clashes ? ". Some changes clash, so choose between them." : "."));
    if (clashes && file.hasScene()) {
        editor.current().show(file);
    }
    return !clashes;
}

bool confirmPlaying(Editor& editor, QWidget* window) {
    OutsideChanges& changes = outsideChangesOf(editor);
    changes.lookNow();
    return std::ranges::all_of(changes.editedInBoth(), [&](OpenFile* file) {
        const DiskAnswer answer = askWhichVersion(
            window, *file,
            "It has unsaved changes here too. Merging keeps both. Loading it gives up yours, which "
            "Undo brings back.",
            "Play mine");
        if (answer == DiskAnswer::Mine) {
            changes.putOff(file);
        }
        return answer == DiskAnswer::Mine ||
               (answer == DiskAnswer::Both && mergeWithDisk(editor, window, *file)) ||
               (answer == DiskAnswer::Theirs && takeDiskVersion(editor, window, *file));
    });
}

std::optional<std::uint64_t> confirmOverwriting(Editor& editor, QWidget* window, OpenFile& file) {
    const std::uint64_t seen = hashOfFile(file.path);
    if (!file.isUpToDateWith(seen) && !confirmReplacing(editor, window, file)) {
        return std::nullopt;
    }
    const bool dropsComments = file.hasComments && file.isUpToDateWith(seen);
    if (dropsComments &&
        !confirm(window, "The file of " + quoted(file) + " has comments.",
                 "Saving drops them. Use Save as to leave this file as it is.", "Save anyway")) {
        return std::nullopt;
    }
    return seen;
}

bool confirmDroppingComments(QWidget* window, const Path& file) {
    const auto source = SourceText::read(file);
    return !source || !source->firstComment() ||
           confirm(window, "“" + pathToQt(file.filename()) + "” has comments.",
                   "This change writes the file afresh, and drops them. Undo brings them back.",
                   "Change it anyway");
}

} // namespace gantry
