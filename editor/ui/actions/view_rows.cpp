#include "editor/tools/navigation.h"
#include "editor/ui/actions/table.h"

namespace gantry {
namespace {

void zoomBy(Editor& editor, float factor) {
    editor.changeView([&](View& view) { zoomAt(view, view.size / 2.0F, factor); });
}

void toggleSnap(Editor& editor) {
    editor.changeSettings(
        [](SceneSettings& settings) { settings.snap.enabled = !settings.snap.enabled; });
}

void toggleGrid(Editor& editor) {
    editor.changeSettings([](SceneSettings& settings) { settings.showGrid = !settings.showGrid; });
}

void toggleOverlays(Editor& editor) {
    editor.changeSettings(
        [](SceneSettings& settings) { settings.showOverlays = !settings.showOverlays; });
}

void showMode(Editor& editor, ViewMode mode) {
    editor.changeView([&](View& view) { setMode(view, mode, editor.level()); });
}

void showNextMode(Editor& editor) {
    constexpr int modes = 3;
    showMode(editor, static_cast<ViewMode>((static_cast<int>(modeOf(editor.view())) + 1) % modes));
}

void addModeRows(Table& table) {
    const auto add = [&](ViewMode mode, const char* id, const char* text, const char* icon,
                         const char* key, const char* help) {
        table.add(id, text, help, [mode](Editor& editor) { showMode(editor, mode); })
            .icon(icon)
            .onToolBar(ToolBarGroup::View)
            .keys(key)
            .checked([mode](Editor& editor) { return modeOf(editor.view()) == mode; })
            .startsGroup(mode == ViewMode::Flat);
    };
    add(ViewMode::Flat, "view-flat", "Flat 2D view", "view-flat", "Ctrl+1",
        "Shows every depth at one size, with no parallax.");
    add(ViewMode::Game, "view-game", "Game view", "perspective", "Ctrl+2",
        "Shows depth and parallax as the game's camera does.");
    add(ViewMode::Orbit, "view-orbit", "3D orbit view", "view-orbit", "Ctrl+3",
        "Looks from any side, for arranging depth. The right button orbits.");
    table.add("next-view", "Next view", "Goes round the flat, game and orbit views.", showNextMode)
        .keys("P");
}

/// Each of these also goes into the orbit view.
void addOrbitRows(Table& table) {
    const auto add = [&](const char* id, const char* text, const char* key, glm::vec2 degrees) {
        const auto orbit = [degrees](Editor& editor) {
            editor.changeView([&](View& view) { orbitBy(view, degrees); });
            showMode(editor, ViewMode::Orbit);
        };
        table.add(id, text, "Carries the eye a step round the level.", orbit).keys(key);
    };
    const auto reset = [](Editor& editor) {
        editor.changeView([](View& view) { view.orbit = firstOrbit; });
        showMode(editor, ViewMode::Orbit);
    };
    table.menu = "View/Orbit";
    add("orbit-left", "Orbit left", "Alt+Shift+Left", {-15, 0});
    add("orbit-right", "Orbit right", "Alt+Shift+Right", {15, 0});
    add("orbit-up", "Orbit up", "Alt+Shift+Up", {0, 15});
    add("orbit-down", "Orbit down", "Alt+Shift+Down", {0, -15});
    table.add("orbit-reset", "Reset orbit", "Goes back to the first angle.", reset)
        .keys("Alt+Shift+Home")
        .startsGroup();
}

} // namespace

void addToolRows(Table& table) {
    const auto add = [&](Tool tool, const char* id, const char* text, const char* key,
                         const char* help) {
        table.addTool(tool, id, text, help)
            .onToolBar(ToolBarGroup::Entities)
            .keys(key)
            .startsGroup(tool == Tool::Select);
    };
    table.menu = "Tools";
    add(Tool::Select, "select", "Select and move", "V", "Selects entities and drags them.");
    add(Tool::Rotate, "rotate", "Rotate", "T", "Turns the selection by a ring.");
    add(Tool::Scale, "scale", "Scale", "S", "Sizes the selection, evenly or along one axis.");
    add(Tool::Link, "link", "Link", "K",
        "Links a switch to a door, or the like, by dragging between them.");
}

void addViewRows(Table& table) {
    table.menu = "View";
    table.add("frame", "Frame", "Shows the selection, or the whole level.", &Editor::frame)
        .icon("frame")
        .onToolBar(ToolBarGroup::View)
        .keys("F");
    table.add("zoom-in", "Zoom in", "Moves closer.", [](Editor& editor) { zoomBy(editor, 1.25F); })
        .icon("zoom-in")
        .keys("Ctrl+= Ctrl++");
    table
        .add("zoom-out", "Zoom out", "Moves further away.",
             [](Editor& editor) { zoomBy(editor, 0.8F); })
        .icon("zoom-out")
        .keys("Ctrl+-");
    table
        .add("zoom-actual", "Zoom to 100%", "Shows as much as the game's default camera.",
             [](Editor& editor) { zoomBy(editor, editor.view().height / View{}.height); })
        .keys("Ctrl+0");
    table.add("snap", "Snap to grid", "Moves and places things in steps.", toggleSnap)
        .icon("snap")
        .onToolBar(ToolBarGroup::View)
        .keys("Shift+G")
        .checked([](Editor& editor) { return editor.settings().snap.enabled; })
        .startsGroup();
    table.add("grid", "Show grid", "Draws the lines between cells.", toggleGrid)
        .icon("grid")
        .onToolBar(ToolBarGroup::View)
        .keys("G")
        .checked([](Editor& editor) { return editor.settings().showGrid; });
    table
        .add("overlays", "Show overlays",
             "Draws links, paths, areas and the icons of unseen things.", toggleOverlays)
        .keys("O")
        .checked([](Editor& editor) { return editor.settings().showOverlays; });
    addModeRows(table);
    addOrbitRows(table);
}

void addSnapRows(Table& table) {
    const auto add = [&](const char* id, const char* text, double step) {
        const auto choose = [step](Editor& editor) {
            editor.changeSettings([&](SceneSettings& settings) { settings.snap = {true, step}; });
        };
        table.add(id, text, "Sets the step that things move by.", choose)
            .checked([step](Editor& editor) { return editor.settings().snap.step == step; });
    };
    table.menu = "View/Snap step";
    add("snap-whole", "Snap to whole cells", 1);
    add("snap-half", "Snap to half cells", 0.5);
    add("snap-quarter", "Snap to quarter cells", 0.25);
    add("snap-eighth", "Snap to eighths", 0.125);
}

} // namespace gantry
