#pragma once

#include "editor/ui/actions/action_table.h"

#include <QAction>
#include <QMainWindow>

namespace gantry {

/// The table's rows as QActions of one window, kept in step with the editor's state.
class Actions : public QObject {
public:
    Actions(Editor& editor, QMainWindow& window);

    /// Throws if there is no such row.
    QAction* operator[](const QString& id) const { return actions_.at(id); }

private:
    void refresh();

    Editor& editor_;
    std::vector<ActionRow> rows_ = actionTable();
    std::map<QString, QAction*> actions_;
};

/// Every row has its menu entry; the Level menu also lists the project's levels.
void buildMenus(Editor& editor, const Actions& actions, QMainWindow& window);
void buildToolBar(const Actions& actions, QMainWindow& window);

} // namespace gantry
