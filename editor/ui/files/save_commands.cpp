#include "editor/ui/files/save_commands.h"

#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/files/disk_questions.h"
#include "editor/ui/files/outside_changes.h"
#include "shared/core/text.h"

#include <QAbstractButton>
#include <QDir>
#include <QFileDialog>

namespace gantry {
namespace {

constexpr std::string_view levelEnding = ".level.json";

bool write(Editor& editor, QWidget* window, OpenFile& file, const Path& path) {
    const bool isOwn = editor.current().documents().find(path) == &file;
    const auto replaced = isOwn ? confirmOverwriting(editor, window, file) : std::nullopt;
    if (isOwn && !replaced) {
        return false;
    }
    if (const auto saved = editor.current().save(file, path, replaced); !saved) {
        showProblems(window, "Saving did not finish.", {saved.error()});
        return false;
    }
    const bool isCopy = editor.current().documents().find(path) != &file;
    Q_EMIT editor.notice((isCopy ? "Saved a copy as " : "Saved ") + pathToQt(path.filename()));
    return !isCopy;
}

/// Prefabs and shared components come first, so that no saved level relies on what is not saved.
std::vector<OpenFile*> modifiedFiles(Editor& editor) {
    std::vector<OpenFile*> files;
    for (OpenFile& file : editor.current().documents().files()) {
        if (file.isModified()) {
            files.push_back(&file);
        }
    }
    std::ranges::stable_sort(files, std::greater{}, &OpenFile::kind);
    return files;
}

bool saveEach(Editor& editor, QWidget* window, const std::vector<OpenFile*>& files) {
    return std::ranges::all_of(files,
                               [&](OpenFile* file) { return saveFile(editor, window, *file); });
}

int askToSave(QWidget* window, const std::vector<OpenFile*>& files, const QString& otherwise) {
    constexpr std::size_t mostNamed = 12;
    QString list;
    for (const OpenFile* file : std::span(files).first(std::min(files.size(), mostNamed))) {
        const QString place = file->path.empty() ? "never saved" : pathToQt(file->path.filename());
        list += "•  " + toQt(file->title()) + "  (" + place + ")\n";
    }
    list += files.size() > mostNamed ? "…\n\n" : "\n";
    const bool isOne = files.size() == 1;
    MessageBox question(window, QMessageBox::Question,
                        "Save the changes to " +
                            (isOne ? quoted(*files.front()) : toQt(counted(files.size(), "file"))) +
                            "?",
                        isOne ? otherwise : list + otherwise);
    question.setStandardButtons(QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    question.setDefaultButton(QMessageBox::Save);
    question.button(QMessageBox::Save)->setText(isOne ? "&Save" : "&Save all");
    question.button(QMessageBox::Discard)->setText("&Discard");
    return question.exec();
}

} // namespace

Path startFolder(const CurrentLevel& current) {
    if (!current.file().empty()) {
        return current.file().parent_path();
    }
    std::error_code error;
    if (const auto& project = current.project()) {
        return std::filesystem::is_directory(project->root / "levels", error)
                   ? project->root / "levels"
                   : project->root;
    }
    return QDir::homePath().toStdString();
}

bool saveFile(Editor& editor, QWidget* window, OpenFile& file) {
    if (!file.path.empty()) {
        return write(editor, window, file, Path(file.path));
    }
    editor.current().show(file);
    return saveAs(editor, window);
}

bool save(Editor& editor, QWidget* window) {
    outsideChangesOf(editor).lookNow();
    std::vector<OpenFile*> files = modifiedFiles(editor);
    if (files.empty()) {
        files.push_back(&editor.current().shown());
    }
    const bool isSaved = saveEach(editor, window, files);
    if (isSaved && files.size() > 1) {
        Q_EMIT editor.notice("Saved " + toQt(counted(files.size(), "file")));
    }
    return isSaved;
}

bool saveAs(Editor& editor, QWidget* window) {
    const CurrentLevel& current = editor.current();
    const Path suggestion =
        current.file().empty() ? startFolder(current) / "untitled.level.json" : current.file();
    Path file = QFileDialog::getSaveFileName(window, "Save the level", pathToQt(suggestion),
                                             "Levels (*.level.json)")
                    .toStdString();
    if (file.empty()) {
        return false;
    }
    if (!file.native().ends_with(levelEnding)) {
        file =
            (file.extension() == ".json" || file.extension() == ".level" ? file.replace_extension()
                                                                         : file)
                .concat(levelEnding);
        // The dialog asked only about the name as it was typed.
        std::error_code error;
        if (std::filesystem::exists(file, error) &&
            !confirm(window, "“" + pathToQt(file.filename()) + "” already exists.",
                     "Replacing it overwrites it.", "Replace")) {
            return false;
        }
    }
    return write(editor, window, current.shown(), file);
}

bool confirmLeaving(Editor& editor, QWidget* window) {
    editor.settle();
    const std::vector<OpenFile*> files = modifiedFiles(editor);
    const int answer = files.empty()
                           ? QMessageBox::Discard
                           : askToSave(window, files, "If you discard them, they are lost.");
    return answer == QMessageBox::Discard ||
           (answer == QMessageBox::Save && saveEach(editor, window, files));
}

bool closeTab(Editor& editor, QWidget* window, OpenFile& file) {
    editor.settle();
    CurrentLevel& current = editor.current();
    const int answer = file.isModified() ? askToSave(window, {&file},
                                                     "If you discard them, Undo brings them back.")
                                         : QMessageBox::NoButton;
    if (answer == QMessageBox::Discard) {
        const auto reverted =
            current.documents().discard(file, "Discard changes to " + file.title());
        if (!reverted) {
            showProblems(window, "The saved file could not be read again.", {reverted.error()});
            return false;
        }
    } else if (answer == QMessageBox::Save) {
        // A level's overrides may have gone into a prefab, which must then be saved with it.
        std::vector<OpenFile*> files = modifiedFiles(editor);
        std::erase_if(files, [&](const OpenFile* other) {
            return other != &file &&
                   (other->kind() == DocumentKind::Level || other->kind() == DocumentKind::Project);
        });
        saveEach(editor, window, files);
    }
    if (file.isModified()) {
        return false;
    }
    current.closeTab(file);
    return true;
}

void closeOtherTabs(Editor& editor, QWidget* window, OpenFile& kept) {
    editor.current().show(kept);
    for (OpenFile* file : std::vector(editor.current().tabs())) {
        if (file != &kept && !closeTab(editor, window, *file)) {
            return;
        }
    }
}

} // namespace gantry
