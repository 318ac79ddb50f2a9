#include "editor/ui/painting/region_commands.h"

#include "editor/model/layer_edits.h"
#include "editor/tools/paint_grid.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/painting/paint_state.h"
#include "editor/ui/painting/selected_region.h"
#include "editor/ui/state/aim.h"

#include <QClipboard>
#include <QGuiApplication>

namespace gantry {
namespace {

/// Makes one undo step of a change to the selected region, or says why it cannot.
void editRegion(
    Editor& editor, const char* label,
    const std::function<Result<Region>(Transaction&, const Layer&, const Region&)>& change) {
    editor.edit(label, [&](Transaction& edit) {
        const Region* region = selectedRegion(editor);
        const Layer layer = paintedLayer(editor.level());
        if (region && reportUnlessGood(editor, checkEditable(layer))) {
            reportUnlessGood(editor, change(edit, layer, *region).map([&](const Region& changed) {
                regionHasBecome(editor, changed);
            }));
        }
    });
}

/// The active layer if it is of the stamp's kind, and otherwise the foremost that is.
const Layer* layerFor(const OpenLevel& level, const Stamp& stamp) {
    const auto suits = [&](const Layer& layer) {
        return stamp.isArt() ? layer.isArt() : layer.isTerrain();
    };
    if (const Layer* active = level.activeLayer(); active && suits(*active)) {
        return active;
    }
    const std::vector<Layer>& layers = level.document().layers;
    const auto found = std::find_if(layers.rbegin(), layers.rend(), suits);
    return found == layers.rend() ? nullptr : &*found;
}

void pasteStamp(Editor& editor, const Stamp& stamp) {
    OpenLevel& level = editor.level();
    if (!reportUnlessGood(editor, checkHasLayers(level.document()))) {
        return;
    }
    const Layer* existing = layerFor(level, stamp);
    if (existing && !reportUnlessGood(editor, checkEditable(*existing, stamp))) {
        return;
    }
    const glm::vec2 pixel = aimedPixel(editor); // Before another layer becomes the active one.
    editor.chooseTool(Tool::Region);
    deselectRegion(editor);
    editor.edit("Paste cells", [&](Transaction& edit) {
        const auto addLayer = stamp.isArt() ? addArtLayer : addTerrainLayer;
        const LayerId id = existing ? existing->id : addLayer(edit);
        edit.publish();
        level.activateLayer(id);
        const GridPoint middle = layerCellAt(editor.toolContext(), {pixel});
        const GridPoint corner = middle - GridPoint{stamp.size.x / 2, stamp.size.y / 2};
        if (const auto region = lay(edit, paintedLayer(level), stamp, corner)) {
            regionHasBecome(editor, *region);
        }
    });
    Q_EMIT editor.sceneFocusRequested();
    for (const std::string& reference : stamp.tilesets) {
        reportUnlessGood(editor,
                         editor.current().assets()->tileset(reference).map([](const Tileset&) {}));
    }
}

} // namespace

bool hasRegion(Editor& editor) {
    return selectedRegion(editor) != nullptr;
}

void copyRegion(Editor& editor) {
    if (const Region* region = selectedRegion(editor)) {
        const OpenLevel& level = editor.level();
        QGuiApplication::clipboard()->setText(
            toQt(writeStamp(stampOf(level.document(), *level.activeLayer(), *region))));
    }
}

void deleteRegion(Editor& editor) {
    editRegion(editor, "Delete cells",
               [](Transaction& edit, const Layer& layer, const Region& region) {
                   lift(edit, layer, region);
                   return regionAt(edit.document(), layer, region.range);
               });
}

void turnRegion(Editor& editor, Turn turn) {
    const bool isFlip = turn == Turn::FlipAcross || turn == Turn::FlipUp;
    editRegion(editor, isFlip ? "Flip cells" : "Turn cells",
               [turn](Transaction& edit, const Layer& layer, const Region& region) {
                   return turnRegion(edit, layer, region, turn);
               });
}

bool pasteRegion(Editor& editor) {
    const auto stamp = readStamp(QGuiApplication::clipboard()->text().toStdString());
    if (stamp && stamp->empty()) {
        Q_EMIT editor.notice("The region that was copied is empty.");
    } else if (stamp) {
        editor.settle();
        pasteStamp(editor, *stamp);
    }
    return stamp.has_value();
}

} // namespace gantry
