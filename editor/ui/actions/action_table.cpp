#include "editor/ui/actions/action_table.h"

#include "editor/ui/actions/command_palette.h"
#include "editor/ui/actions/commands.h"
#include "editor/ui/actions/table.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/files/file_commands.h"
#include "editor/ui/files/ship_command.h"

#include <QWidget>

namespace gantry {
namespace {

Workspace& history(Editor& editor) {
    return editor.level().workspace();
}

QString unlessPlaying(Editor& editor) {
    return editor.play().isActive() ? "" : "Nothing is playing.";
}

QString withoutUndo(Editor& editor) {
    return history(editor).undoLabel().empty() ? "There is nothing to undo." : whilePlaying(editor);
}

QString withoutRedo(Editor& editor) {
    return history(editor).redoLabel().empty() ? "There is nothing to redo." : whilePlaying(editor);
}

QString withoutLayer(Editor& editor) {
    return editor.level().activeLayer() ? whilePlaying(editor) : "The level has no terrain layer.";
}

void addFileRows(Table& table) {
    table.menu = "File";
    table.add("new", "New level", "Starts an empty level.", startNewLevel)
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
    table.add("save", "Save", "Saves the level.", save).icon("save").keys("Ctrl+S").startsGroup();
    table.add("save-as", "Save as…", "Saves the level under another name.", saveAs)
        .keys("Ctrl+Shift+S");
    table.add("ship", "Ship…", "Makes the standalone game.", ship)
        .icon("ship")
        .keys("Ctrl+B")
        .unless(whilePlaying)
        .startsGroup();
    table
        .add("quit", "Quit", "Closes the editor.",
             [](Editor&, QWidget* window) { window->close(); })
        .keys("Ctrl+Q")
        .startsGroup();
}

void addEditRows(Table& table) {
    table.menu = "Edit";
    table
        .add("undo", "Undo", "Takes back the last edit.",
             [](Editor& editor) { history(editor).undo(); })
        .icon("undo")
        .keys("Ctrl+Z")
        .unless(withoutUndo)
        .set(&ActionRow::onlyCancelsDrag, true)
        .titled([](Editor& editor) { return toQt("Undo " + history(editor).undoLabel()); });
    table
        .add("redo", "Redo", "Makes an undone edit again.",
             [](Editor& editor) { history(editor).redo(); })
        .icon("redo")
        .keys("Ctrl+Shift+Z Ctrl+Y")
        .unless(withoutRedo)
        .titled([](Editor& editor) { return toQt("Redo " + history(editor).redoLabel()); });
    table.add("select-all", "Select all", "Selects every entity.", selectAll)
        .keys("Ctrl+A")
        .unless(whilePlaying)
        .startsGroup();
    table
        .add("select-none", "Select none", "Clears the selection.",
             [](Editor& editor) { editor.level().select({}); })
        .keys("Ctrl+Shift+A")
        .unless(withoutSelection);
}

void addToolRows(Table& table) {
    const auto add = [&](Tool tool, const char* id, const char* text, const char* key,
                         const char* help) {
        table.add(id, text, help, [tool](Editor& editor) { editor.chooseTool(tool); })
            .icon(id)
            .keys(key)
            .unless(whilePlaying)
            .checked([tool](Editor& editor) { return editor.settings().tool == tool; })
            .startsGroup(tool == Tool::Select);
    };
    table.menu = "Edit";
    add(Tool::Select, "select", "Select and move", "V", "Selects entities and drags them.");
    add(Tool::Link, "link", "Link", "K",
        "Links a switch to a door, or the like, by dragging between them.");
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

void addViewRows(Table& table) {
    table.menu = "View";
    table.add("frame", "Frame", "Shows the selection, or the whole level.", &Editor::frame)
        .icon("frame")
        .keys("F")
        .unless(whilePlaying);
    table.add("zoom-in", "Zoom in", "Moves closer.", [](Editor& editor) { zoomBy(editor, 1.25F); })
        .icon("zoom-in")
        .keys("Ctrl+= Ctrl++")
        .unless(whilePlaying);
    table
        .add("zoom-out", "Zoom out", "Moves further away.",
             [](Editor& editor) { zoomBy(editor, 0.8F); })
        .icon("zoom-out")
        .keys("Ctrl+-")
        .unless(whilePlaying);
    table.add("snap", "Snap to grid", "Moves and places things in steps.", toggleSnap)
        .icon("snap")
        .keys("Shift+G")
        .unless(whilePlaying)
        .checked([](Editor& editor) { return editor.settings().snap.enabled; })
        .startsGroup();
    table.add("grid", "Show grid", "Draws the lines between cells.", toggleGrid)
        .icon("grid")
        .keys("G")
        .unless(whilePlaying)
        .checked([](Editor& editor) { return editor.settings().showGrid; });
    table
        .add("overlays", "Show overlays",
             "Draws links, paths, areas and the icons of unseen things.", toggleOverlays)
        .keys("O")
        .unless(whilePlaying)
        .checked([](Editor& editor) { return editor.settings().showOverlays; });
    table
        .add("perspective", "Perspective", "Shows depth as the game does, instead of flat.",
             togglePerspective)
        .icon("perspective")
        .keys("P")
        .unless(whilePlaying)
        .checked([](Editor& editor) { return !editor.view().isFlat(); });
}

void addSnapRows(Table& table) {
    const auto add = [&](const char* id, const char* text, double step) {
        const auto choose = [step](Editor& editor) {
            editor.changeSettings([&](SceneSettings& settings) { settings.snap = {true, step}; });
        };
        table.add(id, text, "Sets the step that things move by.", choose)
            .unless(whilePlaying)
            .checked([step](Editor& editor) { return editor.settings().snap.step == step; });
    };
    table.menu = "View/Snap step";
    add("snap-whole", "Snap to whole cells", 1);
    add("snap-half", "Snap to half cells", 0.5);
    add("snap-quarter", "Snap to quarter cells", 0.25);
    add("snap-eighth", "Snap to eighths", 0.125);
}

void addEntityRows(Table& table) {
    table.menu = "Entity";
    table
        .add("create", "Create entity", "Adds an empty entity in the middle of the view.",
             createEmptyEntity)
        .icon("add")
        .keys("Ctrl+Shift+E")
        .unless(whilePlaying);
    table
        .add("add-component", "Add component…", "Adds a component to the selection.",
             &Editor::addComponentRequested)
        .icon("category-physics")
        .keys("Ctrl+K")
        .unless(withoutSelection);
    table.add("rename", "Rename", "Renames the selected entity.", &Editor::renameRequested)
        .icon("rename")
        .keys("F2")
        .unless(withoutOwnSelection)
        .startsGroup();
    table
        .add("duplicate", "Duplicate", "Copies the selection, with its children.",
             duplicateSelection)
        .icon("duplicate")
        .keys("Ctrl+D")
        .unless(withoutOwnSelection);
    table.add("delete", "Delete", "Deletes the selection, with its children.", deleteSelection)
        .icon("delete")
        .keys("Del Backspace")
        .unless(withoutOwnSelection);
}

void addLevelRows(Table& table) {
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

void addPlayRows(Table& table) {
    table.menu = "Play";
    table
        .add("play", "Play", "Plays the level from the start, or goes on after a pause.",
             playOrResume)
        .icon("play")
        .keys("F5")
        .checked([](Editor& editor) { return editor.play().isRunning(); });
    table
        .add("pause", "Pause", "Holds the game still, or lets it go on.",
             [](Editor& editor) { editor.play().setPaused(!editor.play().isPaused()); })
        .icon("pause")
        .keys("F6")
        .unless(unlessPlaying)
        .checked([](Editor& editor) { return editor.play().isPaused(); });
    table
        .add("step", "Step", "Plays one tick with the keys that are held.",
             [](Editor& editor) { editor.play().step(); })
        .icon("step")
        .keys("F7");
    table
        .add("stop", "Stop", "Goes back to editing. The level is as it was.",
             [](Editor& editor) { editor.play().stop(); })
        .icon("stop")
        .keys("F8")
        .unless(unlessPlaying);
    table
        .add("sound", "Sound", "Plays the level's sounds and music, or keeps it silent.",
             [](Editor& editor) { editor.play().setSoundOn(!editor.play().isSoundOn()); })
        .checked([](Editor& editor) { return editor.play().isSoundOn(); })
        .startsGroup();
}

void addHelpRows(Table& table) {
    table.menu = "Help";
    table.add("palette", "Find a command…", "Searches every command by name.", showCommandPalette)
        .icon("search")
        .keys("Ctrl+Shift+P Ctrl+P");
    table.add("guide", "Getting started", "Shows the first steps, and the game's keys.", showGuide)
        .keys("F1");
    table.add("about", "About Gantry", "Shows the version.", showAbout);
}

} // namespace

std::vector<ActionRow> actionTable() {
    Table table;
    for (const auto addRows : {addFileRows, addEditRows, addClipboardRows, addToolRows, addCellRows,
                               addViewRows, addSnapRows, addEntityRows, addArrangeRows,
                               addPrefabRows, addLevelRows, addPlayRows, addHelpRows}) {
        addRows(table);
    }
    return std::move(table.rows);
}

} // namespace gantry
