#include "editor/ui/actions/action_table.h"

#include "editor/ui/actions/region_rows.h"
#include "editor/ui/actions/table.h"
#include "editor/ui/replays/replay_commands.h"
#include "editor/ui/solver/solver_views.h"

namespace gantry {

std::vector<ActionRow> actionTable() {
    Table table;
    for (const auto addRows :
         {addFileRows, addEditRows, addClipboardRows, addToolRows, addPaintToolRows, addCellRows,
          addViewRows, addSnapRows, addEntityRows, addArrangeRows, addPrefabRows, addLayerRows,
          addProjectRows, addPlayRows, addReplayRows, addSolverRows, addWindowRows, addTabRows,
          addHelpRows}) {
        addRows(table);
    }
    extendRowsToRegions(table);
    return std::move(table.rows);
}

} // namespace gantry
