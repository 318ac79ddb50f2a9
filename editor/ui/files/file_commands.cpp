#include "editor/ui/files/file_commands.h"

#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/files/folder_dialog.h"
#include "shared/core/text.h"
#include "shared/project/new_project.h"

#include <QDir>
#include <QFileDialog>
#include <QHBoxLayout>
#include <QRadioButton>

namespace gantry {
namespace {

constexpr std::string_view levelEnding = ".level.json";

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

QString quoted(const OpenFile& file) {
    return "“" + toQt(file.title()) + "”";
}

/// Asks before saving over anything in the document's own file that the editor does not hold.
bool confirmOverwriting(const OpenFile& file, QWidget* window) {
    if (file.hasChangedOnDisk()) {
        return confirm(window, "The file of " + quoted(file) + " has changed since it was opened.",
                       "Saving over it loses those changes. Save As with a new name keeps both.",
                       "Save anyway");
    }
    return !file.hasComments ||
           confirm(window, "The file of " + quoted(file) + " has comments.",
                   "Saving over it drops them. Save As with a new name keeps them.", "Save anyway");
}

bool write(Editor& editor, QWidget* window, OpenFile& file, const Path& path) {
    if (editor.current().documents().find(path) == &file && !confirmOverwriting(file, window)) {
        return false;
    }
    if (const auto saved = editor.current().save(file, path); !saved) {
        showProblems(window, "Saving did not finish.", {saved.error()});
        return false;
    }
    const bool isCopy = editor.current().documents().find(path) != &file;
    Q_EMIT editor.notice((isCopy ? "Saved a copy as " : "Saved ") + pathToQt(path.filename()));
    return !isCopy;
}

bool saveOne(Editor& editor, QWidget* window, OpenFile& file) {
    if (!file.path.empty()) {
        return write(editor, window, file, Path(file.path));
    }
    editor.current().show(file);
    return saveAs(editor, window);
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
                               [&](OpenFile* file) { return saveOne(editor, window, *file); });
}

int askToSave(QWidget* window, const std::vector<OpenFile*>& files, const QString& otherwise) {
    QStringList titles;
    for (const OpenFile* file : files) {
        titles << quoted(*file);
    }
    Message question(window, QMessageBox::Question,
                     "Save the changes to " + QLocale::c().createSeparatedList(titles) + "?",
                     otherwise);
    question.setStandardButtons(QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    question.setDefaultButton(QMessageBox::Save);
    return question.exec();
}

bool openUnasked(Editor& editor, QWidget* window, const Path& path) {
    const auto opened = editor.current().open(path);
    if (!opened) {
        showProblems(window, "“" + pathToQt(path.filename()) + "” could not be opened.",
                     {opened.error()});
    }
    return opened.has_value();
}

} // namespace

bool confirmLeaving(Editor& editor, QWidget* window) {
    editor.settle();
    const std::vector<OpenFile*> files = modifiedFiles(editor);
    const int answer = files.empty()
                           ? QMessageBox::Discard
                           : askToSave(window, files, "If you discard them, they are lost.");
    return answer == QMessageBox::Discard ||
           (answer == QMessageBox::Save && saveEach(editor, window, files));
}

void closeTab(Editor& editor, QWidget* window, OpenFile& file) {
    editor.settle();
    CurrentLevel& current = editor.current();
    const int answer = file.isModified() ? askToSave(window, {&file},
                                                     "If you discard them, Undo brings them back.")
                                         : QMessageBox::NoButton;
    if (answer == QMessageBox::Discard) {
        const auto reverted =
            current.documents().revert(file, "Discard changes to " + file.title());
        if (!reverted) {
            showProblems(window, "The saved file could not be read again.", {reverted.error()});
            return;
        }
    } else if (answer == QMessageBox::Save) {
        // A level's overrides may have gone into a prefab, which must then be saved with it.
        std::vector<OpenFile*> files = modifiedFiles(editor);
        std::erase_if(files, [&](const OpenFile* other) {
            return other != &file && other->kind() == DocumentKind::Level;
        });
        saveEach(editor, window, files);
    }
    if (!file.isModified()) {
        current.closeTab(file);
    }
}

void startNewLevel(Editor& editor, QWidget* /*window*/) {
    editor.current().startNew();
}

/// One button for each template, which keep `chosen` up to date.
QWidget* makeTemplateChoice(std::string& chosen) {
    auto* choice = new QWidget;
    auto* row = new QHBoxLayout(choice);
    row->setContentsMargins({});
    row->setSpacing(14);
    row->addWidget(plainLabel("Start from"));
    for (const std::string& name : projectTemplates()) {
        auto* button = new QRadioButton(asMenuText(toQt(toWords(name))));
        button->setObjectName(toQt(name));
        button->setChecked(name == chosen);
        QObject::connect(button, &QRadioButton::toggled, button,
                         [&chosen, name](bool isOn) { chosen = isOn ? name : chosen; });
        row->addWidget(button);
    }
    row->addStretch();
    return choice;
}

void startNewProject(Editor& editor, QWidget* window) {
    if (!confirmLeaving(editor, window)) {
        return;
    }
    std::string chosen = "empty";
    const Path folder = askForFolder(
        window,
        {.title = "New project",
         .explanation = "A project is a folder that holds a game's levels, prefabs and art.",
         .acceptLabel = "Create",
         .suggestion = Path(QDir::homePath().toStdString()) / "My game",
         .more = makeTemplateChoice(chosen)});
    if (folder.empty()) {
        return;
    }
    if (const auto made = newProject(folder, chosen); !made) {
        showProblems(window, "The project could not be made.", {made.error()});
        return;
    }
    openUnasked(editor, window, folder);
}

void chooseAndOpen(Editor& editor, QWidget* window) {
    const QString chosen = QFileDialog::getOpenFileName(
        window, "Open a level or a project", pathToQt(startFolder(editor.current())),
        "Levels, prefabs and projects (*.level.json *.prefab.json gantry.json);;All files (*)");
    if (!chosen.isEmpty()) {
        openPath(editor, window, chosen.toStdString());
    }
}

bool openPath(Editor& editor, QWidget* window, const Path& path) {
    return (!editor.current().isElsewhere(path) || confirmLeaving(editor, window)) &&
           openUnasked(editor, window, path);
}

bool save(Editor& editor, QWidget* window) {
    std::vector<OpenFile*> files = modifiedFiles(editor);
    if (OpenFile& shown = editor.current().shown(); !shown.isModified()) {
        files.push_back(&shown);
    }
    return saveEach(editor, window, files);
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

} // namespace gantry
