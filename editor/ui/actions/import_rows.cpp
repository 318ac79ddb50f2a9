#include "editor/ui/actions/table.h"
#include "editor/ui/importing/import_commands.h"
#include "editor/ui/project/project_commands.h"

namespace gantry {

void addImportRows(Table& table) {
    table
        .add("import", "Import…", "Brings maps, models, pictures and sounds into the project.",
             chooseAndImport)
        .icon("import")
        .keys("Ctrl+I")
        .startsGroup();
    table
        .add("import-again", "Import again…",
             "Brings this level up to date with the Tiled or LDtk map that it was made from.",
             [](Editor& editor, QWidget* window) {
                 importAgain(editor, window, shownAsset(editor).reference);
             })
        .keys("Ctrl+Shift+I")
        .unless([](Editor& editor) {
            return QString(canImportAgain(editor, shownAsset(editor).reference)
                               ? ""
                               : "Show a level that was imported from a map.");
        });
}

} // namespace gantry
