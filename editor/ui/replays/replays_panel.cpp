#include "editor/ui/replays/replays_panel.h"

#include "editor/ui/actions/actions.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/replays/proof_marks.h"
#include "editor/ui/replays/replay_commands.h"
#include "editor/ui/replays/replay_list.h"

#include <QGridLayout>

#include <algorithm>
#include <array>

namespace gantry {
namespace {

/// Something to do with the replay that is chosen in the list.
struct ReplayAction {
    const char* text;
    const char* icon;
    const char* help;
    std::function<void(const ProjectReplay&)> run;
};

QAction* addAction(Editor& editor, ReplayList& list, const ReplayAction& row) {
    auto* action = new QAction(icon(row.icon), row.text, &list);
    action->setObjectName(QString(row.text).toLower() + " replay");
    list.addAction(action);
    QObject::connect(action, &QAction::triggered, &list, [&editor, &list, run = row.run] {
        editor.settle();
        if (const auto replay = list.chosen()) {
            run(*replay);
        }
    });
    const auto refresh = [&list, action, help = row.help] {
        enableUnless(*action, list.chosen() ? "" : "Choose a replay first.", help);
    };
    QObject::connect(&list, &QTreeWidget::currentItemChanged, action, refresh);
    QObject::connect(&proofsOf(editor), &Proofs::changed, action, refresh);
    refresh();
    return action;
}

} // namespace

QWidget* makeReplaysPanel(Editor& editor, const Actions& actions) {
    badgeLevels(editor);
    auto* panel = new QWidget;
    auto* list = new ReplayList(editor);
    list->setParent(panel); // Before the buttons, so that the keyboard reaches it first.
    list->setContextMenuPolicy(Qt::ActionsContextMenu);
    std::vector<QAction*> offered{actions["keep-run"], actions["open-replay"]};
    offered[0]->setIconText("Keep run");
    offered[1]->setIconText("Open…");
    const std::array<ReplayAction, 4> rows{
        {{"Watch", "play", "Plays the replay in its level.",
          [&editor, list](const ProjectReplay& one) { watchReplay(editor, list->window(), one); }},
         {"Refresh", "revert", "Renews its hashes and its path, if its outcome still holds.",
          [&editor, list](const ProjectReplay& one) {
              refreshReplays(editor, list->window(), {one});
          }},
         {"Rename", "rename", "Renames the replay's file (F2).",
          [list](const ProjectReplay&) { list->renameChosen(); }},
         {"Delete", "delete", "Deletes the replay's file (Del). Undo brings it back.",
          [list](const ProjectReplay&) { list->deleteChosen(); }}}};
    for (const ReplayAction& row : rows) {
        offered.push_back(addAction(editor, *list, row));
    }

    QObject::connect(&proofsOf(editor), &Proofs::changed, panel, [&editor, panel] {
        const auto failed =
            std::ranges::count(proofsOf(editor).replays(), false, &ProjectReplay::passed);
        panel->setWindowTitle(failed == 0 ? "Replays" : QString("Replays  %1 failing").arg(failed));
    });

    auto* layout = new QGridLayout(panel);
    layout->setContentsMargins(6, 4, 6, 0);
    layout->setSpacing(2);
    int place = 0;
    for (QAction* action : offered) {
        QToolButton* button = actionButton(action);
        button->setObjectName(action->objectName());
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setFocusPolicy(Qt::TabFocus);
        layout->addWidget(button, place / 2, 1 + place % 2);
        ++place;
    }
    const int spareRow = layout->rowCount();
    layout->addWidget(list, 0, 0, spareRow + 1, 1);
    layout->setRowStretch(spareRow, 1);
    layout->setColumnStretch(0, 1);
    return panel;
}

} // namespace gantry
