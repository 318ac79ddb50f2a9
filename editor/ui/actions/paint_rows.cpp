#include "editor/model/level_edits.h"
#include "editor/ui/actions/table.h"

namespace gantry {
namespace {

QString withoutLayer(Editor& editor) {
    return editor.level().activeLayer() ? whilePlaying(editor) : "The level has no terrain layer.";
}

void addLayer(Editor& editor) {
    LayerId id;
    editor.edit("Add layer", [&](Transaction& edit) { id = addTerrainLayer(edit); });
    editor.level().activateLayer(id);
}

void deleteActiveLayer(Editor& editor) {
    const LayerId id = editor.level().activeLayer()->id;
    editor.edit("Delete layer", [&](Transaction& edit) { removeLayer(edit, id); });
}

void paintWith(Editor& editor, Cell cell) {
    editor.chooseTool(paintsCells(editor.settings().tool) ? editor.settings().tool : Tool::Brush);
    editor.changeSettings([&](SceneSettings& settings) { settings.cell = cell; });
}

} // namespace

void addPaintToolRows(Table& table) {
    const auto add = [&](Tool tool, const char* id, const char* text, const char* key,
                         const char* help) {
        table.add(id, text, help, [tool](Editor& editor) { editor.chooseTool(tool); })
            .icon(id)
            .onToolBar(ToolBarGroup::Painting)
            .keys(key)
            .unless(whilePlaying)
            .checked([tool](Editor& editor) { return editor.settings().tool == tool; })
            .startsGroup(tool == Tool::Brush);
    };
    table.menu = "Edit";
    add(Tool::Brush, "brush", "Terrain brush", "B", "Paints terrain.");
    add(Tool::Rectangle, "rectangle", "Terrain rectangle", "R", "Fills a rectangle with terrain.");
    add(Tool::Line, "line", "Terrain line", "L", "Paints a straight line of terrain.");
    add(Tool::Fill, "fill", "Terrain fill", "U",
        "Fills a closed space, or repaints cells that are joined.");
    add(Tool::Erase, "erase", "Eraser", "E", "Erases terrain.");
}

void addCellRows(Table& table) {
    const auto add = [&](Cell cell, const char* id, const char* text, const char* help) {
        const auto isChosen = [cell](Editor& editor) {
            const SceneSettings& settings = editor.settings();
            return settings.cell == cell && paintsCells(settings.tool);
        };
        table.add(id, text, help, [cell](Editor& editor) { paintWith(editor, cell); })
            .icon(id)
            .onToolBar(ToolBarGroup::Cells)
            .keys(QString::number(static_cast<int>(cell)))
            .unless(whilePlaying)
            .checked(isChosen);
    };
    table.menu = "Edit/Paint with";
    add(Cell::Solid, "cell-solid", "Solid", "Paints ground and walls.");
    add(Cell::OneWay, "cell-one-way", "One-way platform",
        "Paints platforms that are jumped through from below.");
    add(Cell::SlopeRight, "cell-slope-right", "Slope rising right",
        "Paints slopes that rise to the right.");
    add(Cell::SlopeLeft, "cell-slope-left", "Slope rising left",
        "Paints slopes that rise to the left.");
    add(Cell::Ladder, "cell-ladder", "Ladder", "Paints ladders.");
    add(Cell::Hazard, "cell-hazard", "Hazard", "Paints spikes that cost a life.");
}

void addLayerRows(Table& table) {
    table.menu = "Level";
    table.add("add-layer", "Add terrain layer", "Adds a layer to paint on.", addLayer)
        .icon("add")
        .unless(whilePlaying);
    table
        .add("delete-layer", "Delete layer", "Deletes the active layer and its cells.",
             deleteActiveLayer)
        .icon("delete")
        .unless(withoutLayer);
}

} // namespace gantry
