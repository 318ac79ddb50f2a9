#include "editor/ui/actions/command_palette.h"
#include "editor/ui/actions/table.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/window/keymap.h"
#include "shared/core/version.h"
#include "shared/input/prompts.h"

#include <QAction>

namespace gantry {
namespace {

void showGuide(Editor& /*editor*/, QWidget* window) {
    const auto keys = [&](const char* id) {
        const QKeySequence key = window->findChild<QAction*>(id)->shortcut();
        return key.isEmpty() ? QString() : " (" + keysText({key}) + ")";
    };
    const QString steps = QString("1. Choose the terrain brush%1 and drag to paint a floor.\n"
                                  "2. Click Player in the Library, then click above the floor.\n"
                                  "3. Place a Crate and a Goal in the same way.\n"
                                  "4. Press Play%2. Escape stops.\n"
                                  "5. Select something to add and remove its components.\n"
                                  "6. Ship makes the standalone game.\n\n")
                              .arg(keys("brush"), keys("play"));
    MessageBox(window, QMessageBox::NoIcon, "Getting started", steps + controlsHint()).exec();
}

void showAbout(Editor& /*editor*/, QWidget* window) {
    MessageBox(window, QMessageBox::NoIcon, QString("Gantry ") + version(),
               "A level editor and runtime for 2.5D games.")
        .exec();
}

} // namespace

void addHelpRows(Table& table) {
    table.menu = "Help";
    table.add("palette", "Find a command…", "Searches every command by name.", showCommandPalette)
        .icon("search")
        .keys("Ctrl+Shift+P Ctrl+P");
    table.add("guide", "Getting started", "Shows the first steps, and the game's keys.", showGuide)
        .keys("F1");
    table.add("about", "About Gantry", "Shows the version.", showAbout);
}

} // namespace gantry
