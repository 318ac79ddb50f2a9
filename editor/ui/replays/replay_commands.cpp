#include "editor/ui/replays/replay_commands.h"

#include "editor/model/replay_edits.h"
#include "editor/ui/common/progress.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/files/disk_questions.h"
#include "editor/ui/files/open_commands.h"
#include "editor/ui/replays/proofs.h"
#include "editor/ui/replays/wording.h"
#include "shared/core/text.h"
#include "shared/replay/record.h"
#include "shared/replay/replay_names.h"
#include "shared/time/timeline.h"

#include <QFileDialog>

#include <fmt/format.h>

namespace gantry {
namespace {

bool play(Editor& editor, QWidget* window, const Project& project, const ProjectReplay& replay,
          std::optional<int> pausedAt = {}) {
    const auto level = project.paths().find(replay.level, AssetKind::Level);
    if (replay.level.empty() || !level) {
        Problem cause = replay.trouble ? *replay.trouble : level.error();
        cause.file = replay.file.string();
        showProblems(window, "The replay cannot be played.", {cause});
        return false;
    }
    const bool isShown = editor.current().documents().find(*level) == &editor.current().shown();
    if (!isShown && !openPath(editor, window, *level)) {
        return false;
    }
    editor.settle();
    editor.play().watch(replay.replay.inputs, replay.replay.carried, pausedAt);
    return editor.play().isActive();
}

/// The open project if it has the replay's level, and otherwise the one that the file lies in.
Result<Project> homeOf(const std::optional<Project>& open, const Path& file) {
    auto around = openProject(file);
    const bool isAtHome = around && !around->standsAlone;
    if (open &&
        (!isAtHome || open->paths().find(readProjectReplay(*open, file).level, AssetKind::Level))) {
        return *open;
    }
    return around;
}

} // namespace

QString obstacleToKeeping(Editor& editor) {
    const PlayControl& play = editor.play();
    if (!play.timeline()) {
        return "Play the level first.";
    }
    if (play.startedElsewhere()) {
        return "A replay begins at the level's start, and this run began elsewhere.";
    }
    return editor.current().file().empty() ? "Save the level first." : "";
}

void keepRun(Editor& editor, QWidget* window) {
    const QString heading = "The run was not kept.";
    PlayControl& play = editor.play();
    if (play.inputs().length() == 0) {
        Q_EMIT editor.notice("Nothing has been played yet.");
        return;
    }
    if (play.isRunning() && !play.session()->hasEnded()) {
        play.setPaused(true);
    }
    const CurrentLevel& current = editor.current();
    const std::string reference = current.reference();
    PlayableLevels levels = proofsOf(editor).levelsNow();
    const PlayableLevel& level = levels.get(reference);
    if (!level) {
        showProblems(window, heading, {level.error()});
        return;
    }
    const Replay replay = recordReplay(*level, reference, play.carried(), play.inputs());
    const Outcome now = replay.outcome.value_or(Outcome::Playing);
    Timeline played = *play.timeline();
    played.seek(played.length());
    const Progress& seen = played.session().progress();
    if (now != seen.outcome &&
        !confirm(window, "The level has changed, and this run now ends differently.",
                 toQt(fmt::format("As you played it, it {}. From the start of the level as it now "
                                  "is, the same buttons give a run that {}.",
                                  endingOf(seen.outcome, seen.tick),
                                  endingOf(now, replay.inputs.length()))),
                 "Keep it anyway")) {
        return;
    }
    const Result<Path> file = proofsOf(editor).keep(replay);
    if (!file) {
        showProblems(window, heading, {file.error()});
        return;
    }
    Q_EMIT editor.notice(
        toQt(fmt::format("Kept as {}/{}. It {}.", replayFolder, file->filename().string(),
                         endingOf(now, replay.inputs.length()))));
}

void watchReplay(Editor& editor, QWidget* window, const ProjectReplay& replay) {
    if (const std::optional<Project> project = editor.current().project()) {
        play(editor, window, *project, replay);
    }
}

void showDeparture(Editor& editor, QWidget* window, const ProjectReplay& replay) {
    const std::optional<Project> project = editor.current().project();
    const auto departure = replay.verdict ? replay.verdict->departure : std::nullopt;
    if (project && departure && play(editor, window, *project, replay, departure->tick)) {
        Q_EMIT editor.notice(toQt(describeDeparture(*departure)));
    }
}

bool openReplayFile(Editor& editor, QWidget* window, const Path& file) {
    const Result<Project> project = homeOf(editor.current().project(), file);
    if (!project) {
        showProblems(window, "The replay cannot be played.", {project.error()});
        return false;
    }
    if (!play(editor, window, *project, readProjectReplay(*project, file))) {
        return false;
    }
    Q_EMIT editor.notice("Watching " + pathToQt(file.filename()) +
                         ". Play ▸ Keep run as replay adds it to the project.");
    return true;
}

void chooseAndOpenReplay(Editor& editor, QWidget* window) {
    const QString chosen = QFileDialog::getOpenFileName(
        window, "Open a replay", pathToQt(editor.current().documents().paths().projectRoot()),
        "Replays (*.replay.json);;All files (*)");
    if (!chosen.isEmpty()) {
        openReplayFile(editor, window, chosen.toStdString());
    }
}

void refreshReplays(Editor& editor, QWidget* window, std::vector<ProjectReplay> replays) {
    PlayableLevels levels = proofsOf(editor).levelsNow();
    const std::vector<ProjectReplay> earlier = proofsOf(editor).replays();
    std::map<Path, std::string> texts;
    const auto renew = [&](const ProgressReport& report, const std::stop_token& stop) {
        for (std::size_t done = 0; done < replays.size(); ++done) {
            ProjectReplay& played = replays[done];
            report(played.file.filename().string(),
                   static_cast<double>(done) / static_cast<double>(replays.size()));
            // Its verdict may be from before the latest edit.
            if (!playReplays({&played, 1}, levels, earlier, stop)) {
                return;
            }
            if (const std::optional<Replay> fresh = renewalOf(played, levels)) {
                texts[played.file] = writeReplay(*fresh);
            }
        }
    };
    if (!runWithProgress(window, "Refreshing replays", renew, std::chrono::milliseconds(300))) {
        return;
    }
    if (texts.empty()) {
        Q_EMIT editor.notice("Nothing to refresh: a replay is refreshed when its hashes are out of "
                             "date and its outcome still holds.");
        return;
    }
    if (!std::ranges::all_of(
            texts, [&](const auto& one) { return confirmDroppingComments(window, one.first); })) {
        return;
    }
    const std::string count = counted(texts.size(), "replay");
    Transaction edit(editor.level(), "Refresh " + count);
    rewriteReplays(edit, texts);
    if (edit.commit()) {
        Q_EMIT editor.notice(toQt("Refreshed " + count + "."));
    }
}

} // namespace gantry
