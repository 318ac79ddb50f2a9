#include "editor/ui/actions/action_table.h"

#include "editor/ui/actions/table.h"
#include "editor/ui/assets/model_commands.h"
#include "editor/ui/scripts/script_commands.h"
#include "editor/ui/sprites/sprite_commands.h"

namespace gantry {

std::vector<ActionRow> actionTable() {
    Table table;
    for (const auto addRows :
         {addFileRows,      addEditRows,   addViewRows,   addSnapRows,    addToolRows,
          addPaintToolRows, addCellRows,   addEntityRows, addArrangeRows, addModelRows,
          addScriptRows,    addPrefabRows, addLayerRows,  addSpriteRows,  addProjectRows,
          addPlayRows,      addReplayRows, addSolverRows, addWindowRows,  addTabRows,
          addHelpRows}) {
        addRows(table);
    }
    extendRowsToRegions(table);
    return std::move(table.rows);
}

} // namespace gantry
