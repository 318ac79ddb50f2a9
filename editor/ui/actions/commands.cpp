#include "editor/ui/actions/commands.h"

#include "editor/model/entity_edits.h"
#include "editor/model/level_edits.h"
#include "editor/tools/navigation.h"
#include "editor/ui/common/widgets.h"
#include "shared/core/version.h"
#include "shared/input/prompts.h"

namespace gantry {

void selectAll(Editor& editor) {
    std::vector<EntityId> ids;
    for (const auto& [id, record] : editor.level().document().entities) {
        ids.push_back(id);
    }
    editor.level().select(std::move(ids));
}

void createEmptyEntity(Editor& editor) {
    EntityId id;
    const glm::dvec2 middle = glm::floor(editor.view().centre) + 0.5F;
    editor.edit("Create entity",
                [&](Transaction& edit) { id = createEntity(edit, "Entity", {}, {middle, 0}); });
    editor.level().select({id});
    editor.chooseTool(Tool::Select);
}

void duplicateSelection(Editor& editor) {
    std::vector<EntityId> copies;
    editor.edit("Duplicate", [&](Transaction& edit) {
        copies = duplicateEntities(edit, editor.level().selection());
        edit.publish();
        moveEntities(edit, startMove(editor.level(), copies), {1, 0});
    });
    editor.level().select(std::move(copies));
}

void deleteSelection(Editor& editor) {
    editor.edit("Delete",
                [&](Transaction& edit) { deleteEntities(edit, editor.level().selection()); });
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

void playOrResume(Editor& editor) {
    PlayControl& play = editor.play();
    if (play.isPaused() && !play.session()->hasEnded()) {
        play.setPaused(false);
    } else {
        play.start();
    }
}

void showGuide(Editor& /*editor*/, QWidget* window) {
    const QString steps = "1. Choose the terrain brush (B) and drag to paint a floor.\n"
                          "2. Click Player in the Library, then click above the floor.\n"
                          "3. Place a Crate and a Goal in the same way.\n"
                          "4. Press Play (F5). Escape stops.\n"
                          "5. Select something to add and remove its components.\n"
                          "6. Ship makes the standalone game.\n\n";
    Message(window, QMessageBox::NoIcon, "Getting started", steps + controlsHint()).exec();
}

void showAbout(Editor& /*editor*/, QWidget* window) {
    Message(window, QMessageBox::NoIcon, QString("Gantry ") + version(),
            "A level editor and runtime for 2.5D games.")
        .exec();
}

} // namespace gantry
