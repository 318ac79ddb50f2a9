#include "editor/ui/replays/proof_marks.h"

#include "editor/ui/common/theme.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/project/project_marks.h"
#include "editor/ui/replays/replay_commands.h"

#include <QToolButton>

#include <algorithm>

namespace gantry {
namespace {

Standing standingOf(Editor& editor, const OpenFile& file) {
    const std::string reference = editor.current().documents().referenceOf(file);
    return reference.empty() ? Standing::Unproved : proofsOf(editor).standingOf(reference);
}

/// Whether the designer has just won a level that had no proof.
bool hasWinToKeep(Editor& editor) {
    const Session* session = editor.play().session();
    return session && session->progress().outcome == Outcome::Won &&
           !proofsOf(editor).isChecking() && obstacleToKeeping(editor).isEmpty() &&
           standingOf(editor, editor.current().shown()) != Standing::Beatable;
}

void showStanding(Editor& editor, QToolButton& button) {
    const ProofMark mark =
        hasWinToKeep(editor)
            ? ProofMark{icon("replay-keep", colours::accent), "keep this win",
                        "Saves the run as a replay, which proves that the level can be beaten."}
            : markOf(standingOf(editor, editor.current().shown()));
    button.setHidden(editor.current().isPrefab());
    button.setIcon(proofsOf(editor).isChecking() ? icon("timer", colours::dimText) : mark.icon);
    button.setText(mark.word);
    button.setToolTip(asToolTip(mark.meaning));
    button.setAccessibleDescription(mark.meaning);
}

void act(Editor& editor, QWidget* window) {
    if (hasWinToKeep(editor)) {
        keepRun(editor, window);
        return;
    }
    Q_EMIT editor.panelRequested("Replays");
    const CurrentLevel& current = editor.current();
    const std::string level = current.reference();
    const std::vector<ProjectReplay> replays = proofsOf(editor).replays();
    const auto failed = std::ranges::find_if(
        replays, [&](const ProjectReplay& one) { return one.level == level && !one.passed(); });
    if (failed != replays.end() && standingOf(editor, current.shown()) == Standing::Broken) {
        showDeparture(editor, window, *failed);
    }
}

} // namespace

ProofMark markOf(Standing standing) {
    switch (standing) {
    case Standing::Beatable:
        return {icon("check", colours::playing), "beatable",
                "A replay wins this level as it now is."};
    case Standing::Broken:
        return {icon("error", colours::error), "no longer won",
                "The replay that won this level does not win it now. Mend the level, or win it "
                "again and keep the run."};
    case Standing::Unproved:
        break;
    }
    return {icon("replay", colours::dimText), "no proof",
            "No replay wins this level yet. Win it, and choose Play ▸ Keep run as replay."};
}

QIcon proofBadge(Editor& editor, const OpenFile& file) {
    const Standing standing = standingOf(editor, file);
    return standing == Standing::Unproved ? QIcon() : markOf(standing).icon;
}

void badgeLevels(Editor& editor) {
    QObject::connect(&proofsOf(editor), &Proofs::changed, &editor, [&editor] {
        ProjectMarks& marks = projectMarksOf(editor);
        marks.clearBadges();
        for (const ProjectReplay& replay : proofsOf(editor).replays()) {
            if (const Standing standing = proofsOf(editor).standingOf(replay.level);
                standing != Standing::Unproved) {
                const ProofMark mark = markOf(standing);
                marks.setBadge(replay.level, {mark.icon, mark.meaning, [&editor] {
                                                  Q_EMIT editor.panelRequested("Replays");
                                              }});
            }
        }
    });
}

QWidget* makeProofIndicator(Editor& editor) {
    auto* button = new QToolButton;
    button->setObjectName("proof");
    button->setAccessibleName("Whether the level is beatable");
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setIconSize({14, 14});
    button->setFocusPolicy(Qt::TabFocus);
    const auto refresh = [&editor, button] { showStanding(editor, *button); };
    QObject::connect(&proofsOf(editor), &Proofs::changed, button, refresh);
    QObject::connect(&editor.play(), &PlayControl::stateChanged, button, refresh);
    QObject::connect(button, &QToolButton::clicked, button,
                     [&editor, button] { act(editor, button->window()); });
    // Not at once, since showing a widget that has no parent yet would make a window of it.
    QTimer::singleShot(0, button, refresh);
    return button;
}

} // namespace gantry
