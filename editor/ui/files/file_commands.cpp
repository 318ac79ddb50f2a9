#include "editor/ui/files/file_commands.h"

#include "editor/ui/common/progress.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/files/disk_questions.h"
#include "editor/ui/files/folder_dialog.h"
#include "editor/ui/files/outside_changes.h"
#include "shared/core/text.h"
#include "shared/project/crash_repair.h"
#include "shared/project/new_project.h"

#include <QAbstractButton>
#include <QDir>
#include <QFileDialog>
#include <QHBoxLayout>
#include <QRadioButton>
#include <QStandardPaths>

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

/// A long file shows its progress at once. A short one does only if it turns out to be slow, as
/// one of nested prefabs can.
bool waitForReading(QWidget* window, const Path& file, const CurrentLevel::Reading& reading) {
    constexpr std::uintmax_t longFileBytes = 1'000'000;
    std::error_code error;
    const bool isLong = std::filesystem::file_size(file, error) > longFileBytes && !error;
    return runWithProgress(window, "Opening " + pathToQt(file.filename()), reading,
                           std::chrono::seconds(isLong ? 0 : 1));
}

bool openUnasked(Editor& editor, QWidget* window, const Path& path) {
    editor.settle();
    CurrentLevel& current = editor.current();
    // Closing the last tab leaves a blank one, which gives way to the next level.
    const bool isBlank = current.isBlank();
    if (current.isElsewhere(path)) {
        repairProject(window, path);
    }
    const Result<bool> opened = current.open(path, std::bind_front(waitForReading, window));
    if (opened.value_or(false) && isBlank && current.tabs().size() == 2) {
        current.closeTab(*current.tabs().front());
    }
    if (!opened) {
        showProblems(window, "“" + pathToQt(path.filename()) + "” could not be opened.",
                     {opened.error()});
    }
    return opened.value_or(false);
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

Path unusedFolder(const Path& parent, const std::string& name) {
    Path folder = parent / name;
    std::error_code error;
    for (int number = 2; std::filesystem::exists(folder, error); ++number) {
        folder = parent / (name + " " + std::to_string(number));
    }
    return folder;
}

} // namespace

void repairProject(QWidget* window, const Path& path) {
    if (const Problems repairs = repairAfterCrash(path); !repairs.empty()) {
        showProblems(window, "Gantry was stopped while it was changing this project's files.",
                     repairs);
    }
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

void startNewProject(Editor& editor, QWidget* window) {
    startFromTemplate(editor, window, "empty");
}

void startFromTemplate(Editor& editor, QWidget* window, const std::string& name) {
    if (!confirmLeaving(editor, window)) {
        return;
    }
    std::string chosen = name;
    const Path folder = askForFolder(
        window,
        {.title = "New project",
         .explanation = "A project is a folder that holds a game's levels, prefabs and art.",
         .acceptLabel = "Create",
         .suggestion = unusedFolder(QDir::homePath().toStdString(), "My game"),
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

bool openSample(Editor& editor, QWidget* window, const std::string& game,
                const std::string& level) {
    const Path samples =
        Path(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation).toStdString()) /
        "gantry-editor/samples";
    const auto copy =
        openProject(dataFolder() / "levels" / game).and_then([&](const Project& sample) {
            const Path folder = samples / sample.file.name;
            std::error_code error;
            return std::filesystem::exists(folder / projectFileName, error)
                       ? openProject(folder)
                       : newProject(folder, game);
        });
    if (!copy) {
        showProblems(window, "The sample could not be copied.", {copy.error()});
        return false;
    }
    // The designer may have renamed it in their copy.
    if (!openPath(editor, window,
                  copy->paths().find(level, AssetKind::Level).value_or(copy->root))) {
        return false;
    }
    Q_EMIT editor.notice("This is your own copy of the sample, in " + pathToQt(copy->root));
    return true;
}

bool chooseAndOpen(Editor& editor, QWidget* window) {
    const QString chosen = QFileDialog::getOpenFileName(
        window, "Open a level or a project", pathToQt(startFolder(editor.current())),
        "Levels, prefabs and projects (*.level.json *.prefab.json gantry.json);;All files (*)");
    return !chosen.isEmpty() && openPath(editor, window, chosen.toStdString());
}

bool openPath(Editor& editor, QWidget* window, const Path& path) {
    return (!editor.current().isElsewhere(path) || confirmLeaving(editor, window)) &&
           openUnasked(editor, window, path);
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

} // namespace gantry
