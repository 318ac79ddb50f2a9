#include "editor/ui/actions/table.h"
#include "editor/ui/solver/route_search.h"

namespace gantry {

void addSolverRows(Table& table) {
    table.menu = "Play";
    table
        .add("solve", "Can this be beaten?",
             "Searches in the background for a way to win the level, and keeps it as a replay.",
             [](Editor& editor) { routeSearchOf(editor).start(); })
        .icon("solve")
        .onToolBar(ToolBarGroup::Play)
        .keys("F9")
        .unless([](Editor& editor) {
            return QString(editor.current().isPrefab() ? "Only a level can be beaten." : "");
        })
        .startsGroup();
}

} // namespace gantry
