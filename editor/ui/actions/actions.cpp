#include "editor/ui/actions/actions.h"

#include "editor/ui/common/theme.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/files/open_commands.h"
#include "editor/ui/project/project_commands.h"
#include "editor/ui/state/preferences.h"
#include "editor/ui/window/keymap.h"

#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace gantry {
namespace {

/// The project's levels go at the end of the menu each time that it opens.
void listLevels(Editor& editor, QMenu& menu, QMainWindow& window) {
    qDeleteAll(menu.findChildren<QAction*>("level"));
    const auto& project = editor.current().project();
    if (!project || project->standsAlone) {
        return;
    }
    menu.addSeparator()->setObjectName("level");
    const auto open = project->numberOf(editor.current().file());
    int number = 0;
    for (const std::string& reference : project->file.levels) {
        QAction* entry =
            menu.addAction(QString::number(++number) + ".  " +
                           asMenuText(toQt(titleOf(editor, {reference, AssetKind::Level}))));
        entry->setObjectName("level");
        entry->setCheckable(true);
        entry->setChecked(open == number);
        const auto place = project->paths().pathOf(reference, AssetKind::Level);
        const Path file = project->levelFile(number).value_or(place.value_or(Path()));
        entry->setEnabled(!file.empty());
        QObject::connect(entry, &QAction::triggered, &window,
                         [&editor, &window, file] { openPath(editor, &window, file); });
    }
}

/// Marks the first letter that is not among those `taken`.
QString withMnemonic(QString title, QString& taken) {
    qsizetype at = 0;
    while (at + 1 < title.size() && taken.contains(title[at], Qt::CaseInsensitive)) {
        ++at;
    }
    taken += title[at];
    return title.insert(at, '&');
}

} // namespace

Actions::Actions(Editor& editor, QMainWindow& window) : editor_(editor) {
    for (const ActionRow& row : rows_) {
        auto* action = actions_[row.id] = new QAction(row.text, &window);
        action->setObjectName(row.id);
        action->setIcon(row.icon.isEmpty() ? QIcon() : icon(row.icon));
        action->setCheckable(static_cast<bool>(row.checked));
        action->setShortcuts(keysOf(editor, row));
        connect(action, &QAction::triggered, this, [this, &row, &window] {
            const bool isSpent = row.onlyCancelsDrag && editor_.level().workspace().isEditing();
            editor_.settle();
            // Settling may have changed what is possible.
            if (!isSpent && (!row.obstacle || row.obstacle(editor_).isEmpty())) {
                row.run(editor_, &window);
            }
            refresh();
        });
    }
    connect(&preferencesOf(editor), &Preferences::changed, this, [this](const QString& key) {
        if (key == shortcutsKey) {
            for (const ActionRow& row : rows_) {
                actions_[row.id]->setShortcuts(keysOf(editor_, row));
            }
        }
        refresh();
    });
    const CurrentLevel* current = &editor.current();
    connect(current, &CurrentLevel::projectChanged, this, &Actions::refresh);
    connect(current, &CurrentLevel::replaced, this, &Actions::refresh);
    connect(current, &CurrentLevel::tabsChanged, this, &Actions::refresh);
    connect(current, &CurrentLevel::saved, this, &Actions::refresh);
    connect(current, &CurrentLevel::historyChanged, this, &Actions::refresh);
    connect(current, &CurrentLevel::selectionChanged, this, &Actions::refresh);
    connect(&editor, &Editor::settingsChanged, this, &Actions::refresh);
    connect(&editor.play(), &PlayControl::stateChanged, this, &Actions::refresh);
    refresh();
}

void Actions::refresh() {
    for (const ActionRow& row : rows_) {
        QAction* action = actions_[row.id];
        const QString obstacle = row.obstacle ? row.obstacle(editor_) : QString();
        const QString text = row.currentText ? row.currentText(editor_).trimmed() : row.text;
        const QString keys =
            action->shortcut().isEmpty() ? "" : " (" + keysText({action->shortcut()}) + ")";
        action->setText(asMenuText(text));
        action->setEnabled(obstacle.isEmpty());
        action->setChecked(row.checked && row.checked(editor_));
        action->setToolTip(
            asToolTip(text + keys + "\n" + (obstacle.isEmpty() ? row.help : obstacle)));
    }
}

void buildMenus(Editor& editor, const Actions& actions, QMainWindow& window) {
    std::map<QString, QMenu*> menus;
    QString mnemonics;
    for (const ActionRow& row : actionTable()) {
        QMenu*& menu = menus[row.menu];
        if (!menu) {
            const QStringList path = row.menu.split('/');
            menu = path.size() == 1 ? window.menuBar()->addMenu(withMnemonic(row.menu, mnemonics))
                                    : menus.at(path[0])->addMenu(path[1]);
            menu->setToolTipsVisible(true);
        }
        if (row.startsGroup) {
            menu->addSeparator();
        }
        menu->addAction(actions[row.id]);
    }
    QMenu* level = menus.at("Level");
    QObject::connect(level, &QMenu::aboutToShow, &window,
                     [&editor, level, &window] { listLevels(editor, *level, window); });
}

void buildToolBar(const Actions& actions, QMainWindow& window) {
    QToolBar* bar = window.addToolBar("Tools");
    bar->setObjectName("tools");
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    std::vector<ActionRow> rows = actionTable();
    std::erase_if(rows,
                  [](const ActionRow& row) { return row.toolBarGroup == ToolBarGroup::None; });
    std::ranges::stable_sort(rows, {}, &ActionRow::toolBarGroup);
    ToolBarGroup last = rows.front().toolBarGroup;
    for (const ActionRow& row : rows) {
        if (row.toolBarGroup != last &&
            (row.toolBarGroup == ToolBarGroup::Play || last == ToolBarGroup::Play)) {
            auto* space = new QWidget;
            space->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
            bar->addWidget(space);
        } else if (row.toolBarGroup != last) {
            bar->addSeparator();
        }
        last = row.toolBarGroup;
        bar->addAction(actions[row.id]);
    }
    for (const char* id : {"play", "ship"}) {
        auto* button = qobject_cast<QToolButton*>(bar->widgetForAction(actions[id]));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setProperty("role", "primary");
    }
}

} // namespace gantry
