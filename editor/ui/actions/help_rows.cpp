#include "editor/ui/actions/command_palette.h"
#include "editor/ui/actions/table.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/manual/manual.h"
#include "shared/core/version.h"

namespace gantry {
namespace {

void showTutorial(Editor& /*editor*/, QWidget* window) {
    showManual(window, "tutorial");
}

void showAbout(Editor& /*editor*/, QWidget* window) {
    MessageBox about(
        window, QMessageBox::NoIcon, QString("Gantry ") + version(),
        QString("A level editor and runtime for 2.5D games.\nIt runs on Qt %1.").arg(qVersion()));
    about.setWindowTitle("About Gantry");
    about.exec();
}

} // namespace

void addHelpRows(Table& table) {
    table.menu = "Help";
    table.add("palette", "Find a command…", "Searches every command by name.", showCommandPalette)
        .icon("search")
        .keys("Ctrl+Shift+P Ctrl+P");
    table
        .add("manual", "Manual", "Opens the manual at the panel, dialog or tool in use.",
             showManualForFocus)
        .keys("F1");
    table.add("guide", "Getting started", "Opens the tutorial: from an empty level to a game.",
              showTutorial);
    table.add("about", "About Gantry", "Shows the version.", showAbout);
}

} // namespace gantry
