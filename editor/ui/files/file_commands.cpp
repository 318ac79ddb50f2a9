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

/// Asks before saving over anything in the level's own file that the editor does not hold.
bool confirmOverwriting(const CurrentLevel& current, QWidget* window) {
    if (current.hasChangedOnDisk()) {
        return confirm(window, "This level's file has changed since it was opened.",
                       "Saving over it loses those changes. Save As with a new name keeps both.",
                       "Save anyway");
    }
    return !current.hasComments() ||
           confirm(window, "This level's file has comments.",
                   "Saving over it drops them. Save As with a new name keeps them.", "Save anyway");
}

bool write(Editor& editor, QWidget* window, const Path& file) {
    std::error_code error;
    if (std::filesystem::equivalent(file, editor.current().file(), error) &&
        !confirmOverwriting(editor.current(), window)) {
        return false;
    }
    if (const auto saved = editor.current().saveAs(file); !saved) {
        showProblems(window, "Saving did not finish.", {saved.error()});
        return false;
    }
    Q_EMIT editor.notice("Saved " + pathToQt(file.filename()));
    return true;
}

} // namespace

bool confirmLeaving(Editor& editor, QWidget* window) {
    editor.settle();
    if (!editor.current().isModified()) {
        return true;
    }
    Message question(window, QMessageBox::Question,
                     "Save the changes to “" + toQt(editor.current().title()) + "”?",
                     "If you discard them, they are lost.");
    question.setStandardButtons(QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(editor, window));
}

void startNewLevel(Editor& editor, QWidget* window) {
    if (confirmLeaving(editor, window)) {
        editor.current().startNew();
    }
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
    openPath(editor, window, folder);
}

void chooseAndOpen(Editor& editor, QWidget* window) {
    if (!confirmLeaving(editor, window)) {
        return;
    }
    const QString chosen = QFileDialog::getOpenFileName(
        window, "Open a level or a project", pathToQt(startFolder(editor.current())),
        "Levels and projects (*.level.json gantry.json);;All files (*)");
    if (!chosen.isEmpty()) {
        openPath(editor, window, chosen.toStdString());
    }
}

bool openPath(Editor& editor, QWidget* window, const Path& path) {
    const auto opened = editor.current().open(path);
    if (!opened) {
        showProblems(window, "“" + pathToQt(path.filename()) + "” could not be opened.",
                     {opened.error()});
    }
    return opened.has_value();
}

bool save(Editor& editor, QWidget* window) {
    const CurrentLevel& current = editor.current();
    if (current.file().empty()) {
        return saveAs(editor, window);
    }
    return write(editor, window, Path(current.file()));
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
    return write(editor, window, file);
}

} // namespace gantry
