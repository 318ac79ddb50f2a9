#include "editor/ui/actions/command_palette.h"

#include "editor/ui/actions/action_table.h"
#include "editor/ui/common/search_popup.h"
#include "editor/ui/window/keymap.h"

#include <QAction>

namespace gantry {

void showCommandPalette(Editor& editor, QWidget* window) {
    std::vector<SearchPopup::Entry> entries;
    for (const ActionRow& row : actionTable()) {
        auto* action = window->findChild<QAction*>(row.id);
        const QString obstacle = row.obstacle ? row.obstacle(editor) : QString();
        const QString text = row.currentText ? row.currentText(editor).trimmed() : row.text;
        const QString place = QString(row.menu).replace("/", " ▸ ") + "\n";
        entries.push_back({.icon = action->icon(),
                           .name = text,
                           .help = place + (obstacle.isEmpty() ? row.help : obstacle),
                           .keywords = row.text + " " + row.help,
                           .aside = keysText(action->shortcuts().mid(0, 1))});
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
