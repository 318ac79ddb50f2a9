#include "editor/ui/layers/layer_commands.h"

#include "editor/model/layer_edits.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/painting/paint_state.h"

namespace gantry {
namespace {

void toggle(Editor& editor, const LayerId& id, bool Layer::* flag, const char* turningOn,
            const char* turningOff) {
    editor.settle();
    const Layer* shown = editor.level().document().findLayer(id);
    editor.edit(shown && shown->*flag ? turningOff : turningOn, [&](Transaction& edit) {
        changeLayer(edit, id, [&](Layer& layer) { layer.*flag = !(layer.*flag); });
    });
}

} // namespace

void addLayer(Editor& editor, const char* label, const std::function<LayerId(Transaction&)>& add) {
    LayerId id;
    editor.edit(label, [&](Transaction& edit) { id = add(edit); });
    editor.level().activateLayer(id);
    if (paintsArt(editor)) {
        editor.chooseTool(worksOnCells(editor.settings().tool) ? editor.settings().tool
                                                               : Tool::Brush);
        Q_EMIT editor.panelRequested("Tiles");
    }
}

void deleteActiveLayer(Editor& editor) {
    const LayerId id = editor.level().activeLayer()->id;
    activateNextLayer(editor, placeOfLayer(editor.level().document(), id) == 0);
    editor.edit("Delete layer", [&](Transaction& edit) { removeLayer(edit, id); });
}

void toggleLayerVisible(Editor& editor, const LayerId& id) {
    toggle(editor, id, &Layer::visible, "Show layer", "Hide layer");
}

void toggleLayerLocked(Editor& editor, const LayerId& id) {
    toggle(editor, id, &Layer::locked, "Lock layer", "Unlock layer");
}

void reorderLayer(Editor& editor, const LayerId& id, std::size_t place) {
    const Document& document = editor.level().document();
    const std::size_t before = placeOfLayer(document, id);
    editor.edit("Reorder layers", [&](Transaction& edit) { moveLayer(edit, id, place); });
    if (place == before) {
        return;
    }
    const Layer& upper = document.layers.at(place > before ? place : place + 1);
    const Layer& lower = document.layers.at(place > before ? place - 1 : place);
    if (lower.depth > upper.depth) {
        Q_EMIT editor.notice(
            QString("“%1” is still drawn in front of “%2”, since its depth is greater.")
                .arg(toQt(lower.label()), toQt(upper.label())));
    }
}

void moveActiveLayer(Editor& editor, bool forwards) {
    const LayerId id = editor.level().activeLayer()->id;
    const std::size_t place = placeOfLayer(editor.level().document(), id);
    reorderLayer(editor, id, forwards ? place + 1 : place - 1);
}

void activateNextLayer(Editor& editor, bool forwards) {
    OpenLevel& level = editor.level();
    const std::vector<Layer>& layers = level.document().layers;
    std::size_t place = placeOfLayer(level.document(), level.activeLayer()->id);
    do {
        place = (place + (forwards ? 1 : layers.size() - 1)) % layers.size();
    } while (!layers[place].isTerrain() && !layers[place].isArt());
    level.activateLayer(layers[place].id);
}

} // namespace gantry
