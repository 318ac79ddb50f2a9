#include "editor/ui/actions/command_palette.h"

#include "editor/ui/actions/action_table.h"
#include "editor/ui/common/search_popup.h"

#include <QAction>

namespace gantry {

void showCommandPalette(Editor& editor, QWidget* window) {
    std::vector<SearchPopup::Entry> entries;
    for (const ActionRow& row : actionTable()) {
        auto* action = window->findChild<QAction*>(row.id);
        const QString obstacle = row.obstacle ? row.obstacle(editor) : QString();
        const QString keys = row.keys.empty() ? "" : "  ·  " + row.keys.front();
        const QString place = QString(row.menu).replace("/", " ▸ ") + keys + "\n";
        entries.push_back({action->icon(), row.text,
                           place + (obstacle.isEmpty() ? row.help : obstacle), row.help});
        if (obstacle.isEmpty()) {
            entries.back().choose = [action] { action->trigger(); };
        }
    }
    auto* palette = new SearchPopup(*window, "commands", std::move(entries));
    palette->resize(440, 420);
    palette->move(window->mapToGlobal(QPoint((window->width() - palette->width()) / 2, 80)));
    palette->show();
}

} // namespace gantry
