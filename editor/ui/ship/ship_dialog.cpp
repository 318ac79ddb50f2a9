#include "editor/ui/ship/ship_dialog.h"

#include "editor/ship/staging.h"
#include "editor/ui/common/form.h"
#include "editor/ui/files/folder_dialog.h"
#include "editor/ui/ship/icon_choice.h"
#include "editor/ui/ship/level_choice.h"
#include "editor/ui/ship/ship_notes.h"
#include "editor/ui/state/preferences.h"

#include <QCheckBox>

namespace gantry {
namespace {

constexpr auto strictKey = "shipStrictly";
constexpr auto zipKey = "shipZipped";
constexpr auto shipFoldersKey = "shipFolders";

/// The project's folder, or what stands for it where a level is all that there is.
Path sourceOfGame(const Project& project) {
    return project.standsAlone ? project.root / project.file.name : project.root;
}

Path usualFolderOf(const Project& project, const Preferences& preferences) {
    const QString last =
        preferences.value(shipFoldersKey)[pathToQt(sourceOfGame(project))].toString();
    return last.isEmpty() ? Path(sourceOfGame(project) += " (shipped)") : Path(last.toStdString());
}

void rememberOptions(const Project& project, const ShipOptions& options, Preferences& preferences) {
    preferences.set(zipKey, options.zip);
    preferences.set(strictKey, options.strict);
    preferences.update(shipFoldersKey, [&](const QJsonValue& stored) {
        QJsonObject folders = stored.toObject();
        folders[pathToQt(sourceOfGame(project))] = pathToQt(options.folder);
        return folders;
    });
}

Result<void> checkChoices(const ShipChoices& choices) {
    if (choices.game.name.empty()) {
        return fail({.message = "The game needs a name."});
    }
    if (choices.game.levels.empty()) {
        return fail({.message = "The game needs a level.", .remedy = "Tick at least one."});
    }
    if (choices.options.folder.empty()) {
        return fail({.message = "The game needs a folder to go in."});
    }
    return checkFolderIsOurs(choices.options.folder);
}

QCheckBox* shipOption(const char* name, const QString& text, const QJsonValue& stored) {
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    box->setChecked(stored.toBool());
    return box;
}

} // namespace

std::optional<ShipChoices> askHowToShip(Editor& editor, QWidget* window, const Project& project) {
    Preferences& preferences = preferencesOf(editor);
    Form form(window, "Ship the game",
              "Makes a game of the ticked levels, which runs on Linux without Gantry or Qt.");
    form.setMinimumWidth(600);
    auto* name = form.add("Name", new QLineEdit(toQt(project.file.name)),
                          "Of the title screen, the window and the program.");
    auto* version = form.add("Version", new QLineEdit(toQt(project.file.gameVersion)),
                             "Shown on the title screen.");
    version->setPlaceholderText("None, or such as 1.0");
    auto* picture = form.add("Icon", new IconChoice(editor, project.file.icon),
                             "Of the game’s window and its launcher.");
    auto* levels = form.add("Levels", new LevelChoice(editor, project),
                            "The game’s levels, in their order of play.");
    auto* notes = form.add("Check", new ShipNotes);
    auto* folder = form.add("Folder", new FolderField(usualFolderOf(project, preferences)),
                            "A new or empty one, or one that the game was shipped to before.");
    auto* zip = form.add(
        {}, shipOption("zip", "Also make a zip beside the folder", preferences.value(zipKey)));
    auto* strict =
        form.add({}, shipOption("strict", "Refuse to ship if a level has no winning replay",
                                preferences.value(strictKey)));
    notes->lookAt(project);
    levels->onChange([&] {
        Project ticked = project;
        ticked.file.levels = levels->levels();
        notes->lookAt(std::move(ticked));
    });
    name->selectAll();
    name->setFocus();
    const auto chosen = [&] {
        ShipChoices choices{
            project.file,
            picture->newFiles(),
            {.folder = folder->folder(), .zip = zip->isChecked(), .strict = strict->isChecked()}};
        choices.game.name = typedIn(name);
        choices.game.gameVersion = typedIn(version);
        choices.game.icon = picture->reference();
        choices.game.levels = levels->levels();
        return choices;
    };
    if (!form.ask("Ship", [&] { return checkChoices(chosen()); })) {
        return std::nullopt;
    }
    rememberOptions(project, chosen().options, preferences);
    return chosen();
}

} // namespace gantry
