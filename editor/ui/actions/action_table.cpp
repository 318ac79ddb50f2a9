#include "editor/ui/actions/action_table.h"

#include "editor/ui/actions/table.h"

namespace gantry {

std::vector<ActionRow> actionTable() {
    Table table;
    for (const auto addRows :
         {addFileRows, addEditRows, addClipboardRows, addToolRows, addPaintToolRows, addCellRows,
          addViewRows, addSnapRows, addEntityRows, addArrangeRows, addPrefabRows, addLayerRows,
          addProjectRows, addPlayRows, addWindowRows, addTabRows, addHelpRows}) {
        addRows(table);
    }
    return std::move(table.rows);
}

} // namespace gantry
