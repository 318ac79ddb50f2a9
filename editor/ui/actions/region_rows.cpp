#include "editor/tools/paint_grid.h"
#include "editor/ui/actions/table.h"
#include "editor/ui/painting/paint_state.h"
#include "editor/ui/painting/region_commands.h"
#include "editor/ui/painting/selected_region.h"

namespace gantry {
namespace {

QString noObstacle(Editor& /*editor*/) {
    return {};
}

QString whileLayerIsShut(Editor& editor) {
    return obstacleOf(checkEditable(paintedLayer(editor.level())));
}

bool holdsRegionTool(Editor& editor) {
    return editor.settings().tool == Tool::Region;
}

void cutRegion(Editor& editor) {
    copyRegion(editor);
    deleteRegion(editor);
}

void selectAllCells(Editor& editor) {
    const OpenLevel& level = editor.level();
    std::optional<CellRange> all;
    LayerCells::of(level.document(), paintedLayer(level).id)
        .each([&](GridPoint cell, const CellContent&) {
            all = all.value_or(CellRange{cell, cell}).united({cell, cell});
        });
    all ? selectRegion(editor, *all) : deselectRegion(editor);
}

ActionRow& rowOf(Table& table, const char* id) {
    return table.rows.at(static_cast<std::size_t>(
        std::ranges::find(table.rows, QString(id), &ActionRow::id) - table.rows.begin()));
}

} // namespace

void extendRowsToRegions(Table& table) {
    const auto extend = [&](const char* id, bool (*applies)(Editor&), void (*run)(Editor&),
                            QString (*obstacle)(Editor&)) {
        ActionRow& row = rowOf(table, id);
        row.run = [applies, run, usual = row.run](Editor& editor, QWidget* window) {
            applies(editor) ? run(editor) : usual(editor, window);
        };
        row.obstacle = [applies, obstacle, usual = row.obstacle](Editor& editor) {
            if (applies(editor)) {
                return obstacle(editor);
            }
            return usual ? usual(editor) : QString();
        };
    };
    extend("cut", hasRegion, cutRegion, whileLayerIsShut);
    extend("copy", hasRegion, copyRegion, noObstacle);
    extend("delete", hasRegion, deleteRegion, whileLayerIsShut);
    extend(
        "flip", hasRegion, [](Editor& editor) { turnRegion(editor, Turn::FlipAcross); },
        whileLayerIsShut);
    extend("select-all", holdsRegionTool, selectAllCells, noObstacle);
    extend("select-none", hasRegion, deselectRegion, noObstacle);

    ActionRow& paste = rowOf(table, "paste");
    paste.run = [usual = paste.run](Editor& editor, QWidget* window) {
        if (!pasteRegion(editor)) {
            usual(editor, window);
        }
    };
}

} // namespace gantry
