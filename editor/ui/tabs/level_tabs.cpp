#include "editor/ui/tabs/level_tabs.h"

#include "editor/ui/common/theme.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/files/save_commands.h"
#include "editor/ui/project/project_marks.h"
#include "editor/ui/replays/proof_marks.h"

#include <QMenu>
#include <QMouseEvent>
#include <QToolButton>

namespace gantry {

LevelTabs::LevelTabs(Editor& editor) : editor_(editor) {
    setObjectName("level tabs");
    setAccessibleName("Open levels and prefabs");
    setMovable(true);
    setExpanding(false);
    setDrawBase(false);
    setElideMode(Qt::ElideRight);
    setFocusPolicy(Qt::TabFocus);
    CurrentLevel& current = editor.current();
    for (const auto signal :
         {&CurrentLevel::tabsChanged, &CurrentLevel::historyChanged, &CurrentLevel::saved}) {
        connect(&current, signal, this, &LevelTabs::refresh);
    }
    connect(&proofsOf(editor), &Proofs::changed, this, &LevelTabs::refresh);
    connect(this, &QTabBar::tabMoved, &current, &CurrentLevel::moveTab);
    connect(this, &QTabBar::currentChanged, this,
            [&current](int tab) { current.show(*current.tabs().at(tab)); });
    refresh();
}

void LevelTabs::refresh() {
    const QSignalBlocker quiet(this);
    const CurrentLevel& current = editor_.current();
    const int wanted = static_cast<int>(current.tabs().size());
    while (count() > wanted) {
        removeTab(count() - 1);
    }
    while (count() < wanted) {
        QToolButton* button = iconButton("remove", "Close tab");
        button->setIconSize({12, 12});
        button->setFocusPolicy(Qt::NoFocus);
        setTabButton(addTab({}), RightSide, button);
        connect(button, &QToolButton::clicked, this,
                [this, button] { close(tabAt(button->geometry().center())); });
    }
    for (int tab = 0; tab < wanted; ++tab) {
        const OpenFile& file = *current.tabs()[tab];
        const bool isPrefab = file.kind() == DocumentKind::Prefab;
        const std::string reference = current.documents().referenceOf(file);
        setTabText(tab, asMenuText(toQt(file.title())) + (file.isModified() ? " •" : ""));
        setTabIcon(tab, isPrefab ? icon("prefab", colours::accent) : proofBadge(editor_, file));
        setTabToolTip(
            tab, asToolTip(
                     (reference.empty() ? "Not saved yet" : toQt(reference)) +
                     (isPrefab ? "\nA prefab: every instance follows what you change here." : "")));
        if (&file == &current.shown()) {
            setCurrentIndex(tab);
        }
    }
}

void LevelTabs::close(int tab) {
    if (tab >= 0) {
        closeTab(editor_, window(), *editor_.current().tabs().at(tab));
    }
}

void LevelTabs::contextMenuEvent(QContextMenuEvent* event) {
    const int tab =
        event->reason() == QContextMenuEvent::Keyboard ? currentIndex() : tabAt(event->pos());
    if (tab < 0) {
        return;
    }
    OpenFile* file = editor_.current().tabs().at(tab);
    const std::string reference = editor_.current().documents().referenceOf(*file);
    QMenu* menu = contextMenu(*this);
    menu->addAction("Close", this, [this, tab] { close(tab); });
    menu->addAction("Close others", this,
                    [this, file] { closeOtherTabs(editor_, window(), *file); })
        ->setEnabled(count() > 1);
    menu->addAction("Show in Project", this,
                    [this, reference] { showInProject(editor_, reference); })
        ->setEnabled(!reference.empty());
    menu->popup(event->globalPos());
}

void LevelTabs::mouseReleaseEvent(QMouseEvent* event) {
    QTabBar::mouseReleaseEvent(event);
    if (event->button() == Qt::MiddleButton) {
        close(tabAt(event->position().toPoint()));
    }
}

} // namespace gantry
