#include "editor/ui/actions/table.h"
#include "editor/ui/files/open_commands.h"
#include "editor/ui/files/recent_projects.h"
#include "editor/ui/files/save_commands.h"
#include "editor/ui/files/start_commands.h"
#include "editor/ui/recovery/recovery_commands.h"
#include "editor/ui/ship/ship_command.h"
#include "editor/ui/welcome/welcome_screen.h"

#include <QWidget>

namespace gantry {

void addFileRows(Table& table) {
    table.menu = "File";
    table
        .add("new", "New level", "Starts an empty level.",
             [](Editor& editor) { editor.current().startNew(); })
        .icon("new")
        .keys("Ctrl+N");
    table
        .add("new-project", "New project…", "Starts a folder for a game of several levels.",
             startNewProject)
        .icon("folder")
        .keys("Ctrl+Shift+N");
    table.add("open", "Open…", "Opens a level or a project.", chooseAndOpen)
        .icon("open")
        .keys("Ctrl+O");
    table.menu = "File/Open recent";
    table
        .add("clear-recent", "Clear recent projects", "Forgets the recent projects.",
             clearRecentProjects)
        .startsGroup();
    table.menu = "File";
    table.add("recover", "Recover unsaved work…",
              "Offers the edits that were not saved when the editor last crashed.",
              recoverUnsavedWork);
    table
        .add("welcome", "Welcome screen", "Shows templates, samples and recent projects.",
             showWelcome)
        .unless(whilePlaying);
    table.add("save", "Save", "Saves everything that has changed.", save)
        .icon("save")
        .keys("Ctrl+S")
        .startsGroup();
    table.add("save-as", "Save as…", "Saves the level under another name.", saveAs)
        .keys("Ctrl+Shift+S")
        .unless([](Editor& editor) {
            return QString(editor.current().isPrefab() ? "Make a variant of the prefab instead."
                                                       : "");
        });
    addImportRows(table);
    addGitRows(table);
    table.add("ship", "Ship…", "Makes the standalone game.", ship)
        .icon("ship")
        .onToolBar(ToolBarGroup::Ship)
        .keys("Ctrl+B")
        .unless(whilePlaying)
        .startsGroup();
    table
        .add("quit", "Quit", "Closes the editor.",
             [](Editor&, QWidget* window) { window->close(); })
        .keys("Ctrl+Q")
        .startsGroup();
}

} // namespace gantry
