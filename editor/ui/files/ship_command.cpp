#include "editor/ui/files/ship_command.h"

#include "editor/ship/inspect.h"
#include "editor/ship/ship.h"
#include "editor/ui/common/progress.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/files/file_commands.h"
#include "editor/ui/files/folder_dialog.h"
#include "editor/ui/state/preferences.h"
#include "shared/core/text.h"
#include "shared/format/document_file.h"

#include <QCheckBox>
#include <QProcess>
#include <QPushButton>

namespace gantry {
namespace {

using ShipResult = tl::expected<Shipped, Problems>;

constexpr auto strictKey = "shipStrictly";

/// Nothing if the designer cancelled it.
std::optional<ShipResult> shipWithProgress(QWidget* window, const Project& project,
                                           const Path& folder, bool isStrict) {
    ShipResult result;
    const bool cancelled = !runWithProgress(
        window, "Shipping", [&](const ProgressReport& report, const std::stop_token& stop) {
            const auto progress = [&](std::string_view step, double done) {
                report(step, done);
                return !stop.stop_requested();
            };
            result =
                shipGame(project, {.folder = folder, .progress = progress, .strict = isStrict});
        });
    return cancelled && !result ? std::nullopt : std::optional(std::move(result));
}

/// What the designer should know before going on.
QString caveats(const Project& project, const Path& openLevel, const Problems& warnings) {
    constexpr std::size_t mostShown = 4;
    std::string text;
    if (kindOfFile(openLevel) == DocumentKind::Level && !project.numberOf(openLevel)) {
        text += "\n\nThe open level is left out, because gantry.json does not list it.";
    }
    if (!warnings.empty()) {
        text += "\n\nThe game has " + counted(warnings.size(), "warning") + ":";
    }
    for (const Problem& warning : std::span(warnings).first(std::min(warnings.size(), mostShown))) {
        text += "\n• " + levelStem(warning.file) + ": " + warning.message;
    }
    return toQt(text);
}

QCheckBox* makeStrictBox(Preferences& preferences) {
    auto* box = new QCheckBox("Refuse to ship if a level has no winning replay");
    box->setObjectName("strict");
    box->setChecked(preferences.value(strictKey).toBool());
    QObject::connect(box, &QCheckBox::toggled, &preferences,
                     [&preferences](bool isOn) { preferences.set(strictKey, isOn); });
    return box;
}

/// What the shipped program made of the project's replays.
QString reportOf(const Trial& trial) {
    constexpr qsizetype mostNamed = 8;
    std::string text;
    if (trial.passed + trial.failed > 0) {
        text = "It ran " + counted(trial.passed + trial.failed, "replay") + ", and " +
               (trial.failed == 0 ? "none" : std::to_string(trial.failed)) + " failed. ";
    }
    if (trial.unproved.empty()) {
        return toQt(text) + "Every level is proved beatable.";
    }
    QStringList names;
    for (const std::string& level : trial.unproved) {
        names << toQt(levelStem(level));
    }
    return toQt(text + counted(trial.unproved.size(), "level has", "levels have")) +
           " no proof of being beatable: " + names.mid(0, mostNamed).join(", ") +
           (names.size() > mostNamed ? "…" : ".");
}

void announce(QWidget* window, const Shipped& shipped) {
    MessageBox done(window, QMessageBox::Information, "Your game is ready.",
                    reportOf(shipped.trial) +
                        "\n\nGive players the whole folder. They start it with:\n" +
                        pathToQt(shipped.executable));
    const QPushButton* run = done.addButton("Run it", QMessageBox::ActionRole);
    done.setDefaultButton(done.addButton(QMessageBox::Close));
    done.exec();
    if (done.clickedButton() == run && !QProcess::startDetached(pathToQt(shipped.executable), {})) {
        showProblems(
            window, "The game could not be started.",
            {{.message = "The system refused to run it.", .file = shipped.executable.string()}});
    }
}

} // namespace

void ship(Editor& editor, QWidget* window) {
    const CurrentLevel& current = editor.current();
    // Shipping reads the files, which must hold what the window shows.
    const bool isOnDisk =
        !current.file().empty() && !current.isModified() && !current.shown().hasChangedOnDisk();
    if (!isOnDisk && !(confirm(window, "The level must be saved first.",
                               "A game is shipped from its saved files.", "Save") &&
                       save(editor, window))) {
        return;
    }
    // Read again, since gantry.json may have been edited by hand since it was opened.
    const auto project = openProject(current.file());
    if (!project) {
        showProblems(window, "The game could not be shipped.", {project.error()});
        return;
    }
    AssetStore assets(project->paths());
    const Problems problems = inspectProject(*project, assets).problems;
    if (hasErrors(problems)) {
        showProblems(window, "The game could not be shipped.", problems);
        return;
    }
    const Path beside = project->standsAlone ? project->root / project->file.name : project->root;
    const QString contents = toQt(counted(project->file.levels.size(), "level"));
    const Path folder = askForFolder(
        window, {.title = "Ship the game",
                 .explanation = "Makes a folder with the player, " + contents +
                                " and the art in use. It runs on Linux without Gantry or Qt." +
                                caveats(*project, current.file(), problems),
                 .acceptLabel = "Ship",
                 .suggestion = Path(beside) += " (shipped)",
                 .more = makeStrictBox(preferencesOf(editor))});
    const bool isStrict = preferencesOf(editor).value(strictKey).toBool();
    const auto result =
        folder.empty() ? std::nullopt : shipWithProgress(window, *project, folder, isStrict);
    if (result && *result) {
        announce(window, **result);
    } else if (result) {
        showProblems(window, "The game could not be shipped.", result->error());
    }
}

} // namespace gantry
