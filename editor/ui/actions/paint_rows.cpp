#include "editor/model/layer_edits.h"
#include "editor/ui/actions/table.h"
#include "editor/ui/layers/layer_commands.h"
#include "editor/ui/painting/paint_state.h"
#include "editor/ui/painting/region_commands.h"
#include "editor/ui/painting/tileset_commands.h"

namespace gantry {
namespace {

QString withoutLayer(Editor& editor) {
    return editor.level().activeLayer() ? "" : "The level has no layer.";
}

QString inAPrefab(Editor& editor) {
    return obstacleOf(checkHasLayers(editor.level().document()));
}

QString withoutArtLayer(Editor& editor) {
    return paintsArt(editor) ? QString() : "Choose an art layer first.";
}

QString withoutProjectFolder(Editor& editor) {
    return editor.current().assets()->paths().projectRoot().empty()
               ? "Save the level first, so that its tilesets have a folder."
               : inAPrefab(editor);
}

QString withoutFrames(Editor& editor) {
    return !paintsArt(editor) || chosenFrames(editor).size() < 2
               ? "Choose two or more tiles in the Tiles panel, as its frames."
               : withoutProjectFolder(editor);
}

bool turnsRegion(Editor& editor) {
    return editor.settings().tool == Tool::Region && hasRegion(editor);
}

QString withNothingToTurn(Editor& editor) {
    const bool holdsStamp = paintsCells(editor.settings().tool) && !heldStamp(editor).empty();
    return holdsStamp || turnsRegion(editor)
               ? QString()
               : "Choose something to paint with, or select a region, first.";
}

std::size_t placeOfActiveLayer(Editor& editor) {
    const Layer* active = editor.level().activeLayer();
    return placeOfLayer(editor.level().document(), active ? active->id : LayerId());
}

QString atTheFront(Editor& editor) {
    return placeOfActiveLayer(editor) + 1 == editor.level().document().layers.size()
               ? "This layer is at the top of the list."
               : withoutLayer(editor);
}

QString atTheBack(Editor& editor) {
    return editor.level().activeLayer() && placeOfActiveLayer(editor) == 0
               ? "This layer is at the bottom of the list."
               : withoutLayer(editor);
}

/// From an art layer it goes back to the terrain.
void paintWith(Editor& editor, Cell cell) {
    const std::vector<Layer>& layers = editor.level().document().layers;
    if (const auto terrain = std::ranges::find_if(layers, &Layer::isTerrain);
        paintsArt(editor) && terrain != layers.end()) {
        editor.level().activateLayer(terrain->id);
    }
    holdStamp(editor, terrainStamp(cell));
    if (paintsArt(editor)) {
        Q_EMIT editor.notice("The level has no terrain layer. Add one in the Layers panel.");
    }
}

void addTurnRows(Table& table) {
    const auto add = [&](Turn turn, const char* id, const char* text, const char* key,
                         const char* help) {
        const auto run = [turn](Editor& editor) {
            turnsRegion(editor) ? turnRegion(editor, turn)
                                : holdStamp(editor, turned(heldStamp(editor), turn));
        };
        table.add(id, text, help, run).icon(id).keys(key).unless(withNothingToTurn);
    };
    add(Turn::FlipAcross, "flip-cells-across", "Flip left to right", "X",
        "Mirrors the stamp in hand, or the selected region.");
    add(Turn::FlipUp, "flip-cells-up", "Flip top to bottom", "Y",
        "Turns the stamp in hand, or the selected region, upside down.");
    add(Turn::Clockwise, "turn-cells-right", "Turn right", "Z",
        "Gives the stamp in hand, or the selected region, a quarter turn clockwise.");
    add(Turn::Anticlockwise, "turn-cells-left", "Turn left", "Shift+Z",
        "Gives the stamp in hand, or the selected region, a quarter turn anticlockwise.");
}

void addStampRows(Table& table) {
    const auto addOption = [&](bool PaintState::* option, const char* id, const char* text,
                               const char* key, const char* help) {
        const auto toggle = [option](Editor& editor) {
            changePaint(editor, [option](PaintState& state) { state.*option = !(state.*option); });
        };
        table.add(id, text, help, toggle)
            .icon(id)
            .keys(key)
            .unless(withoutArtLayer)
            .checked([option](Editor& editor) { return paintState(editor).*option; })
            .startsGroup(option == &PaintState::isRandom);
    };
    table.menu = "Tools/Stamp and tiles";
    addTurnRows(table);
    addOption(&PaintState::isRandom, "random-tiles", "Random variation", "Shift+R",
              "Paints each cell with any of the chosen tiles, or any of one tile's group.");
    addOption(&PaintState::stacks, "stack-tiles", "Stack tiles", "Shift+T",
              "Paints over tiles instead of replacing them, and erases only the front one.");
    table
        .add("new-tileset", "New tileset…", "Cuts a picture into tiles for art layers.",
             makeTileset)
        .icon("add")
        .unless(withoutProjectFolder)
        .startsGroup();
    table
        .add("animate-tiles", "Make animated tile…",
             "Adds a tile that shows the chosen tiles in turn.", animateChosenTiles)
        .icon("animate-tiles")
        .unless(withoutFrames);
}

void addActiveLayerRows(Table& table) {
    const auto addSwitch = [&](const char* id, const char* text, const char* help,
                               void (*toggle)(Editor&, const LayerId&), bool Layer::* flag,
                               bool whenChecked) {
        table
            .add(id, text, help,
                 [toggle](Editor& editor) {
                     toggle(editor, LayerId(editor.level().activeLayer()->id));
                 })
            .unless(withoutLayer)
            .checked([flag, whenChecked](Editor& editor) {
                const Layer* active = editor.level().activeLayer();
                return active && active->*flag == whenChecked;
            });
    };
    const auto duplicate = [](Editor& editor) {
        const LayerId id = editor.level().activeLayer()->id;
        addLayer(editor, "Duplicate layer",
                 [&](Transaction& edit) { return duplicateLayer(edit, id); });
    };
    const auto towards = [](void (*step)(Editor&, bool), bool forwards) {
        return [step, forwards](Editor& editor) { step(editor, forwards); };
    };
    table.menu = "Level/Layer";
    table
        .add("rename-layer", "Rename layer", "Renames the active layer.",
             [](Editor& editor) { Q_EMIT editor.panelRequested("Layers"); })
        .icon("rename")
        .unless(withoutLayer);
    table
        .add("duplicate-layer", "Duplicate layer", "Copies the active layer and its cells.",
             duplicate)
        .icon("duplicate")
        .unless(withoutLayer);
    table
        .add("delete-layer", "Delete layer", "Deletes the active layer and its cells.",
             deleteActiveLayer)
        .icon("delete")
        .unless(withoutLayer);
    table
        .add("raise-layer", "Raise layer", "Puts it in front of the next layer at the same depth.",
             towards(moveActiveLayer, true))
        .icon("chevron-up")
        .unless(atTheFront)
        .startsGroup();
    table
        .add("lower-layer", "Lower layer", "Puts it behind the next layer at the same depth.",
             towards(moveActiveLayer, false))
        .icon("chevron-down")
        .unless(atTheBack);
    addSwitch("hide-layer", "Hide layer", "Stops the active layer being drawn, in the game too.",
              toggleLayerVisible, &Layer::visible, false);
    table.startsGroup();
    addSwitch("lock-layer", "Lock layer", "Keeps the active layer from being painted on.",
              toggleLayerLocked, &Layer::locked, true);
    table
        .add("layer-above", "Go to layer above", "Paints on the next layer up the list.",
             towards(activateNextLayer, true))
        .keys("Alt+PgUp")
        .unless(withoutLayer)
        .startsGroup();
    table
        .add("layer-below", "Go to layer below", "Paints on the next layer down the list.",
             towards(activateNextLayer, false))
        .keys("Alt+PgDown")
        .unless(withoutLayer);
}

} // namespace

void addPaintToolRows(Table& table) {
    const auto add = [&](Tool tool, const char* id, const char* text, const char* key,
                         const char* help) {
        table.addTool(tool, id, text, help)
            .onToolBar(ToolBarGroup::Painting)
            .keys(key)
            .startsGroup(tool == Tool::Brush);
    };
    table.menu = "Tools";
    add(Tool::Brush, "brush", "Brush", "B", "Paints terrain or tiles on the active layer.");
    add(Tool::Rectangle, "rectangle", "Rectangle", "R", "Paints a filled rectangle.");
    add(Tool::Line, "line", "Line", "L", "Paints a straight line.");
    add(Tool::Fill, "fill", "Fill", "U",
        "Fills a closed space, or repaints cells that are joined.");
    add(Tool::Erase, "erase", "Eraser", "E", "Erases cells of the active layer.");
    add(Tool::Pick, "eyedropper", "Eyedropper", "I",
        "Picks up a cell, or with a drag a stamp, to paint with.");
    add(Tool::Region, "region", "Select region", "M",
        "Selects cells to move, copy, flip or delete.");
}

void addCellRows(Table& table) {
    const auto add = [&](Cell cell, const char* id, const char* text, const char* help) {
        const auto isChosen = [cell](Editor& editor) {
            return paintsCells(editor.settings().tool) && heldStamp(editor) == terrainStamp(cell);
        };
        table.add(id, text, help, [cell](Editor& editor) { paintWith(editor, cell); })
            .icon(id)
            .onToolBar(ToolBarGroup::Cells)
            .keys(QString::number(static_cast<int>(cell)))
            .checked(isChosen);
    };
    table.menu = "Tools/Paint with";
    add(Cell::Solid, "cell-solid", "Solid", "Paints ground and walls.");
    add(Cell::OneWay, "cell-one-way", "One-way platform",
        "Paints platforms that are jumped through from below.");
    add(Cell::SlopeRight, "cell-slope-right", "Slope rising right",
        "Paints slopes that rise to the right.");
    add(Cell::SlopeLeft, "cell-slope-left", "Slope rising left",
        "Paints slopes that rise to the left.");
    add(Cell::Ladder, "cell-ladder", "Ladder", "Paints ladders.");
    add(Cell::Hazard, "cell-hazard", "Hazard", "Paints spikes that cost a life.");
    addStampRows(table);
}

void addLayerRows(Table& table) {
    const auto add = [&](const char* id, const char* text, const char* iconName, const char* help,
                         LayerId (*make)(Transaction&)) {
        table.add(id, text, help, [make](Editor& editor) { addLayer(editor, "Add layer", make); })
            .icon(iconName)
            .unless(inAPrefab);
    };
    table.menu = "Level";
    add("add-layer", "Add terrain layer", "layer", "Adds a layer of ground, walls and ladders.",
        addTerrainLayer);
    add("add-background-layer", "Add art layer behind", "layer-art",
        "Adds a layer of pictures behind the terrain and all that is in play.", addBackgroundLayer);
    add("add-art-layer", "Add art layer in front", "layer-art",
        "Adds a layer of pictures just in front of the active layer.", addArtLayer);
    addActiveLayerRows(table);
}

} // namespace gantry
