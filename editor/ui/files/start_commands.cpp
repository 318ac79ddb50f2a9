#include "editor/ui/files/start_commands.h"

#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/files/folder_dialog.h"
#include "editor/ui/files/open_commands.h"
#include "editor/ui/files/save_commands.h"
#include "shared/core/text.h"
#include "shared/project/new_project.h"

#include <QDir>
#include <QHBoxLayout>
#include <QRadioButton>
#include <QStandardPaths>

namespace gantry {
namespace {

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

} // namespace gantry
