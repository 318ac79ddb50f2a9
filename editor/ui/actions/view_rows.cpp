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

void togglePerspective(Editor& editor) {
    editor.changeView(
        [](View& view) { view.fieldOfView = view.isFlat() ? View{}.fieldOfView : 0; });
}

} // namespace

void addToolRows(Table& table) {
    const auto add = [&](Tool tool, const char* id, const char* text, const char* key,
                         const char* help) {
        table.add(id, text, help, [tool](Editor& editor) { editor.chooseTool(tool); })
            .icon(id)
            .onToolBar(ToolBarGroup::Entities)
            .keys(key)
            .unless(whilePlaying)
            .checked([tool](Editor& editor) { return editor.settings().tool == tool; })
            .startsGroup(tool == Tool::Select);
    };
    table.menu = "Edit";
    add(Tool::Select, "select", "Select and move", "V", "Selects entities and drags them.");
    add(Tool::Link, "link", "Link", "K",
        "Links a switch to a door, or the like, by dragging between them.");
}

void addViewRows(Table& table) {
    table.menu = "View";
    table.add("frame", "Frame", "Shows the selection, or the whole level.", &Editor::frame)
        .icon("frame")
        .onToolBar(ToolBarGroup::View)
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
        .onToolBar(ToolBarGroup::View)
        .keys("Shift+G")
        .unless(whilePlaying)
        .checked([](Editor& editor) { return editor.settings().snap.enabled; })
        .startsGroup();
    table.add("grid", "Show grid", "Draws the lines between cells.", toggleGrid)
        .icon("grid")
        .onToolBar(ToolBarGroup::View)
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
        .onToolBar(ToolBarGroup::View)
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

} // namespace gantry
