#include "editor/ui/actions/table.h"
#include "editor/ui/replays/proofs.h"
#include "editor/ui/replays/replay_commands.h"

namespace gantry {
namespace {

QString withoutReplayFolder(Editor& editor) {
    return editor.current().project() ? "" : "Open a project, or save the level, first.";
}

} // namespace

void addReplayRows(Table& table) {
    table.menu = "Play";
    table
        .add("keep-run", "Keep run as replay",
             "Saves the run in the project, where it is played again after each edit.", keepRun)
        .icon("replay-keep")
        .keys("Ctrl+Shift+R")
        .unless(obstacleToKeeping)
        .startsGroup();
    table
        .add("open-replay", "Open replay…", "Watches a replay file, such as one from a tester.",
             chooseAndOpenReplay)
        .icon("open")
        .unless(withoutReplayFolder);
    table
        .add("check-replays", "Check replays", "Plays every replay again, and shows how they fare.",
             [](Editor& editor) {
                 proofsOf(editor).recheck();
                 Q_EMIT editor.panelRequested("Replays");
             })
        .icon("replay")
        .unless(withoutReplayFolder);
    table
        .add("refresh-replays", "Refresh replays",
             "Renews the hashes of every replay whose outcome still holds.",
             [](Editor& editor, QWidget* window) {
                 refreshReplays(editor, window, proofsOf(editor).replays());
             })
        .unless(withoutReplayFolder);
}

} // namespace gantry
