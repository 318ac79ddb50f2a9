#include "editor/ui/ship/ship_command.h"

#include "editor/model/game_edits.h"
#include "editor/ui/common/offer.h"
#include "editor/ui/common/progress.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/files/save_commands.h"
#include "editor/ui/project/project_commands.h"
#include "editor/ui/ship/ship_dialog.h"
#include "shared/core/text.h"

#include <QProcess>
#include <QPushButton>

namespace gantry {
namespace {

using ShipResult = tl::expected<Shipped, Problems>;

/// Nothing if the designer cancelled it.
std::optional<ShipResult> shipWithProgress(QWidget* window, const Project& project,
                                           ShipOptions options) {
    ShipResult result;
    const bool cancelled = !runWithProgress(
        window, "Shipping", [&](const ProgressReport& report, const std::stop_token& stop) {
            options.progress = [&](std::string_view step, double done) {
                report(step, done);
                return !stop.stop_requested();
            };
            result = shipGame(project, options);
        });
    return cancelled && !result ? std::nullopt : std::optional(std::move(result));
}

/// What was chosen for the game stays with its project, as one undo step.
bool keepChoices(Editor& editor, QWidget* window, const Project& shipped,
                 const ShipChoices& chosen) {
    const bool changesSettings = !shipped.standsAlone && chosen.game != shipped.file;
    if (!changesSettings && chosen.newFiles.empty()) {
        return true;
    }
    const auto change = [&](ProjectFile& game) {
        game.name = chosen.game.name;
        game.gameVersion = chosen.game.gameVersion;
        game.icon = chosen.game.icon;
        game.levels = chosen.game.levels;
    };
    const Result<void> kept =
        editProject(editor, "Change game settings", [&](Transaction& edit, OpenProject& project) {
            const auto added = chosen.newFiles.empty()
                                   ? Result<void>()
                                   : addFiles(edit, project, chosen.newFiles,
                                              followDisk(editor, AssetKind::Image));
            return added && changesSettings ? editGame(edit, project, change) : added;
        });
    if (!kept) {
        showProblems(window, "The game’s settings could not be changed.", {kept.error()});
    }
    return kept && save(editor, window);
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
    const QString parcel = shipped.archive.empty() ? "the whole folder"
                                                   : "“" + pathToQt(shipped.archive.filename()) +
                                                         "”, or the whole folder";
    MessageBox done(window, QMessageBox::Information, "Your game is ready.",
                    reportOf(shipped.trial) + "\n\nGive players " + parcel +
                        ".\nThey start it with:\n" + pathToQt(shipped.executable));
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
    if (!isOnDisk && !(offerStep(window, "The level must be saved first.",
                                 "A game is shipped from its saved files.", "Save") &&
                       save(editor, window))) {
        return;
    }
    // Read again, since gantry.json may have been edited by hand since it was opened.
    auto project = openProject(current.file());
    if (!project) {
        showProblems(window, "The game could not be shipped.", {project.error()});
        return;
    }
    const std::optional<ShipChoices> choices = askHowToShip(editor, window, *project);
    if (!choices || !keepChoices(editor, window, *project, *choices)) {
        return;
    }
    project->file = choices->game;
    const auto result = shipWithProgress(window, *project, choices->options);
    if (result && *result) {
        announce(window, **result);
    } else if (result) {
        showProblems(window, "The game could not be shipped.", result->error());
    }
}

} // namespace gantry
