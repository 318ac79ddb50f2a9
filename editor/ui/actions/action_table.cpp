#include "editor/ui/actions/action_table.h"

#include "editor/model/entity_edits.h"
#include "editor/model/level_edits.h"
#include "editor/tools/navigation.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/files/file_commands.h"
#include "editor/ui/files/ship_command.h"
#include "shared/core/version.h"

namespace gantry {
namespace {

using Rows = std::vector<ActionRow>;

QString whilePlaying(Editor& editor) {
    return editor.play().isActive() ? "Stop playing first." : "";
}

QString unlessPlaying(Editor& editor) {
    return editor.play().isActive() ? "" : "Nothing is playing.";
}

QString withoutSelection(Editor& editor) {
    return editor.level().selection().empty() ? "Select an entity first." : whilePlaying(editor);
}

QString withoutOwnSelection(Editor& editor) {
    const OpenLevel& level = editor.level();
    const auto isPart = [&](const EntityId& id) {
        return level.resolved().find(id)->isPartOfInstance();
    };
    const bool onlyParts =
        !level.selection().empty() && std::ranges::all_of(level.selection(), isPart);
    return onlyParts ? "This is part of a prefab; select the whole instance."
                     : withoutSelection(editor);
}

Rows fileRows() {
    return {
        {"new", "File", "New level", "new", {"Ctrl+N"}, "Starts an empty level.", startNewLevel},
        {"new-project",
         "File",
         "New project…",
         "folder",
         {"Ctrl+Shift+N"},
         "Starts a folder for a game of several levels.",
         startNewProject},
        {"open", "File", "Open…", "open", {"Ctrl+O"}, "Opens a level or a project.", chooseAndOpen},
        {.id = "save",
         .menu = "File",
         .text = "Save",
         .icon = "save",
         .keys = {"Ctrl+S"},
         .help = "Saves the level.",
         .run = save,
         .startsGroup = true},
        {"save-as",
         "File",
         "Save as…",
         "",
         {"Ctrl+Shift+S"},
         "Saves the level under another name.",
         saveAs},
        {.id = "ship",
         .menu = "File",
         .text = "Ship…",
         .icon = "ship",
         .keys = {"Ctrl+B"},
         .help = "Makes the standalone game.",
         .run = ship,
         .obstacle = whilePlaying,
         .startsGroup = true},
        {.id = "quit",
         .menu = "File",
         .text = "Quit",
         .keys = {"Ctrl+Q"},
         .help = "Closes the editor.",
         .run = [](Editor&, QWidget* window) { window->close(); },
         .startsGroup = true},
    };
}

Rows editRows() {
    const auto selectAll = [](Editor& editor, QWidget*) {
        std::vector<EntityId> ids;
        for (const auto& [id, record] : editor.level().document().entities) {
            ids.push_back(id);
        }
        editor.level().select(std::move(ids));
    };
    return {
        {.id = "undo",
         .menu = "Edit",
         .text = "Undo",
         .icon = "undo",
         .keys = {"Ctrl+Z"},
         .help = "Takes back the last edit.",
         .run = [](Editor& editor, QWidget*) { editor.level().workspace().undo(); },
         .obstacle =
             [](Editor& editor) {
                 return editor.level().workspace().undoLabel().empty() ? "There is nothing to undo."
                                                                       : whilePlaying(editor);
             },
         .currentText =
             [](Editor& editor) {
                 return toQt("Undo " + editor.level().workspace().undoLabel()).trimmed();
             }},
        {.id = "redo",
         .menu = "Edit",
         .text = "Redo",
         .icon = "redo",
         .keys = {"Ctrl+Shift+Z", "Ctrl+Y"},
         .help = "Makes an undone edit again.",
         .run = [](Editor& editor, QWidget*) { editor.level().workspace().redo(); },
         .obstacle =
             [](Editor& editor) {
                 return editor.level().workspace().redoLabel().empty() ? "There is nothing to redo."
                                                                       : whilePlaying(editor);
             },
         .currentText =
             [](Editor& editor) {
                 return toQt("Redo " + editor.level().workspace().redoLabel()).trimmed();
             }},
        {.id = "select-all",
         .menu = "Edit",
         .text = "Select all",
         .keys = {"Ctrl+A"},
         .help = "Selects every entity.",
         .run = selectAll,
         .obstacle = whilePlaying,
         .startsGroup = true},
        {"select-none",
         "Edit",
         "Select none",
         "",
         {"Ctrl+Shift+A"},
         "Clears the selection.",
         [](Editor& editor, QWidget*) { editor.level().select({}); },
         withoutSelection},
    };
}

Rows toolRows() {
    const auto row = [](Tool tool, const char* id, const char* text, const char* key,
                        const char* help) {
        return ActionRow{id,
                         "Edit",
                         text,
                         id,
                         {key},
                         help,
                         [tool](Editor& editor, QWidget*) { editor.chooseTool(tool); },
                         whilePlaying,
                         [tool](Editor& editor) { return editor.settings().tool == tool; },
                         {},
                         tool == Tool::Select};
    };
    return {
        row(Tool::Select, "select", "Select and move", "V", "Selects entities and drags them."),
        row(Tool::Brush, "brush", "Terrain brush", "B", "Paints terrain."),
        row(Tool::Rectangle, "rectangle", "Terrain rectangle", "R",
            "Fills a rectangle with terrain."),
        row(Tool::Erase, "erase", "Eraser", "E", "Erases terrain."),
    };
}

Rows cellRows() {
    const auto row = [](Cell cell, const QString& name, const char* text, const char* help) {
        const auto choose = [cell](Editor& editor, QWidget*) {
            editor.chooseTool(editor.settings().tool == Tool::Rectangle ? Tool::Rectangle
                                                                        : Tool::Brush);
            editor.changeSettings([&](SceneSettings& settings) { settings.cell = cell; });
        };
        const auto isChosen = [cell](Editor& editor) {
            const SceneSettings& settings = editor.settings();
            return settings.cell == cell &&
                   (settings.tool == Tool::Brush || settings.tool == Tool::Rectangle);
        };
        return ActionRow{"cell-" + name,
                         "Edit/Paint with",
                         text,
                         "cell-" + name,
                         {QString::number(static_cast<int>(cell))},
                         help,
                         choose,
                         whilePlaying,
                         isChosen};
    };
    return {
        row(Cell::Solid, "solid", "Solid", "Paints ground and walls."),
        row(Cell::OneWay, "one-way", "One-way platform",
            "Paints platforms that are jumped through from below."),
        row(Cell::SlopeRight, "slope-right", "Slope rising right",
            "Paints slopes that rise to the right."),
        row(Cell::SlopeLeft, "slope-left", "Slope rising left",
            "Paints slopes that rise to the left."),
        row(Cell::Ladder, "ladder", "Ladder", "Paints ladders."),
        row(Cell::Hazard, "hazard", "Hazard", "Paints spikes that cost a life."),
    };
}

Rows viewRows() {
    const auto zoom = [](float factor) {
        return [factor](Editor& editor, QWidget*) {
            editor.changeView([&](View& view) { zoomAt(view, view.size / 2.0F, factor); });
        };
    };
    return {
        {"frame",
         "View",
         "Frame",
         "frame",
         {"F"},
         "Shows the selection, or the whole level.",
         [](Editor& editor, QWidget*) { editor.frame(); },
         whilePlaying},
        {"zoom-in",
         "View",
         "Zoom in",
         "zoom-in",
         {"Ctrl+=", "Ctrl++"},
         "Moves closer.",
         zoom(1.25F),
         whilePlaying},
        {"zoom-out",
         "View",
         "Zoom out",
         "zoom-out",
         {"Ctrl+-"},
         "Moves further away.",
         zoom(0.8F),
         whilePlaying},
        {.id = "snap",
         .menu = "View",
         .text = "Snap to grid",
         .icon = "snap",
         .keys = {"Shift+G"},
         .help = "Moves and places things in half cells.",
         .run =
             [](Editor& editor, QWidget*) {
                 editor.changeSettings([](SceneSettings& settings) {
                     settings.snap.enabled = !settings.snap.enabled;
                 });
             },
         .obstacle = whilePlaying,
         .checked = [](Editor& editor) { return editor.settings().snap.enabled; },
         .startsGroup = true},
        {"grid",
         "View",
         "Show grid",
         "grid",
         {"G"},
         "Draws the lines between cells.",
         [](Editor& editor, QWidget*) {
             editor.changeSettings(
                 [](SceneSettings& settings) { settings.showGrid = !settings.showGrid; });
         },
         whilePlaying,
         [](Editor& editor) { return editor.settings().showGrid; }},
        {"perspective",
         "View",
         "Perspective",
         "perspective",
         {"P"},
         "Shows depth as the game does, instead of flat.",
         [](Editor& editor, QWidget*) {
             editor.changeView(
                 [](View& view) { view.fieldOfView = view.isFlat() ? View{}.fieldOfView : 0; });
         },
         whilePlaying,
         [](Editor& editor) { return !editor.view().isFlat(); }},
    };
}

void createEmpty(Editor& editor, QWidget* /*window*/) {
    EntityId id;
    const glm::dvec2 middle = glm::floor(editor.view().centre) + 0.5F;
    editor.edit("Create entity",
                [&](Transaction& edit) { id = createEntity(edit, "Entity", {}, {middle, 0}); });
    editor.level().select({id});
    editor.chooseTool(Tool::Select);
}

/// The copies stand one cell to the right, where they can be seen and dragged.
void duplicateSelection(Editor& editor, QWidget* /*window*/) {
    std::vector<EntityId> copies;
    editor.edit("Duplicate", [&](Transaction& edit) {
        copies = duplicateEntities(edit, editor.level().selection());
        edit.publish();
        moveEntities(edit, startMove(editor.level(), copies), {1, 0});
    });
    editor.level().select(std::move(copies));
}

Rows entityRows() {
    return {
        {"create",
         "Entity",
         "Create entity",
         "add",
         {"Ctrl+Shift+E"},
         "Adds an empty entity in the middle of the view.",
         createEmpty,
         whilePlaying},
        {"add-component",
         "Entity",
         "Add component…",
         "category-physics",
         {"Ctrl+K"},
         "Adds a component to the selection.",
         [](Editor& editor, QWidget*) { Q_EMIT editor.addComponentRequested(); },
         withoutSelection},
        {.id = "rename",
         .menu = "Entity",
         .text = "Rename",
         .icon = "rename",
         .keys = {"F2"},
         .help = "Renames the selected entity.",
         .run = [](Editor& editor, QWidget*) { Q_EMIT editor.renameRequested(); },
         .obstacle = withoutOwnSelection,
         .startsGroup = true},
        {"duplicate",
         "Entity",
         "Duplicate",
         "duplicate",
         {"Ctrl+D"},
         "Copies the selection, with its children.",
         duplicateSelection,
         withoutOwnSelection},
        {"delete",
         "Entity",
         "Delete",
         "delete",
         {"Del", "Backspace"},
         "Deletes the selection, with its children.",
         [](Editor& editor, QWidget*) {
             editor.edit("Delete", [&](Transaction& edit) {
                 deleteEntities(edit, editor.level().selection());
             });
         },
         withoutOwnSelection},
    };
}

Rows levelRows() {
    const auto add = [](Editor& editor, QWidget*) {
        LayerId id;
        editor.edit("Add layer", [&](Transaction& edit) { id = addTerrainLayer(edit); });
        editor.level().activateLayer(id);
    };
    const auto remove = [](Editor& editor, QWidget*) {
        const LayerId id = editor.level().activeLayer()->id;
        editor.edit("Delete layer", [&](Transaction& edit) { removeLayer(edit, id); });
    };
    return {
        {"add-layer",
         "Level",
         "Add terrain layer",
         "add",
         {},
         "Adds a layer to paint on.",
         add,
         whilePlaying},
        {"delete-layer",
         "Level",
         "Delete layer",
         "delete",
         {},
         "Deletes the active layer and its cells.",
         remove,
         [](Editor& editor) {
             return editor.level().activeLayer() ? whilePlaying(editor)
                                                 : "The level has no terrain layer.";
         }},
    };
}

Rows playRows() {
    return {
        {.id = "play",
         .menu = "Play",
         .text = "Play",
         .icon = "play",
         .keys = {"F5"},
         .help = "Plays the level from the start, or goes on after a pause.",
         .run =
             [](Editor& editor, QWidget*) {
                 PlayControl& play = editor.play();
                 if (play.isPaused() && !play.session()->hasEnded()) {
                     play.setPaused(false);
                 } else {
                     play.start();
                 }
             },
         .checked = [](Editor& editor) { return editor.play().isRunning(); }},
        {"pause",
         "Play",
         "Pause",
         "pause",
         {"F6"},
         "Holds the game still, or lets it go on.",
         [](Editor& editor, QWidget*) { editor.play().setPaused(!editor.play().isPaused()); },
         unlessPlaying,
         [](Editor& editor) { return editor.play().isPaused(); }},
        {"step",
         "Play",
         "Step",
         "step",
         {"F7"},
         "Plays one tick with the keys that are held.",
         [](Editor& editor, QWidget*) { editor.play().step(); }},
        {"stop",
         "Play",
         "Stop",
         "stop",
         {"F8"},
         "Goes back to editing. The level is as it was.",
         [](Editor& editor, QWidget*) { editor.play().stop(); },
         unlessPlaying},
    };
}

Rows helpRows() {
    const auto guide = [](Editor&, QWidget* window) {
        Message(window, QMessageBox::Information, "Getting started",
                "1. Choose the terrain brush (B) and drag to paint a floor.\n"
                "2. Click Player in the Library, then click above the floor.\n"
                "3. Place a Crate and a Goal in the same way.\n"
                "4. Press Play (F5). Escape stops.\n"
                "5. Select something to add and remove its components.\n"
                "6. Ship makes the standalone game.\n\n" +
                    controlsHint())
            .exec();
    };
    const auto about = [](Editor&, QWidget* window) {
        Message(window, QMessageBox::Information, QString("Gantry ") + version(),
                "A level editor and runtime for 2.5D games.")
            .exec();
    };
    return {
        {"guide",
         "Help",
         "Getting started",
         "",
         {"F1"},
         "Shows the first steps, and the game's keys.",
         guide},
        {"about", "Help", "About Gantry", "", {}, "Shows the version.", about},
    };
}

} // namespace

std::vector<ActionRow> actionTable() {
    Rows table;
    for (const auto part : {fileRows, editRows, toolRows, cellRows, viewRows, entityRows, levelRows,
                            playRows, helpRows}) {
        std::ranges::move(part(), std::back_inserter(table));
    }
    return table;
}

} // namespace gantry
