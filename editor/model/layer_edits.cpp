#include "editor/model/layer_edits.h"

#include "editor/model/stamp_edits.h"
#include "shared/core/units.h"

#include <fmt/format.h>

#include <algorithm>

namespace gantry {
namespace {

/// Under a new id, and with a number after its name if another layer has that name.
LayerId insertLayer(Transaction& edit, Layer layer, std::size_t place) {
    std::vector<Layer>& layers = edit.layers();
    const std::string stem = layer.name;
    for (int number = 2; std::ranges::count(layers, layer.name, &Layer::name) > 0; ++number) {
        layer.name = fmt::format("{} {}", stem, number);
    }
    layer.id = edit.level().newId();
    const auto before = static_cast<std::ptrdiff_t>(std::min(place, layers.size()));
    return layers.insert(layers.begin() + before, std::move(layer))->id;
}

} // namespace

std::size_t placeOfLayer(const Document& document, const LayerId& id) {
    return static_cast<std::size_t>(std::ranges::find(document.layers, id, &Layer::id) -
                                    document.layers.begin());
}

void changeLayer(Transaction& edit, const LayerId& id, const std::function<void(Layer&)>& change) {
    if (const std::size_t place = placeOfLayer(edit.document(), id);
        place < edit.document().layers.size()) {
        change(edit.layers()[place]);
    }
}

Result<void> checkHasLayers(const Document& document) {
    if (document.kind != DocumentKind::Level) {
        return fail({.message = "A prefab holds entities, and has no layers to paint on.",
                     .remedy = "Paint in a level."});
    }
    return {};
}

LayerId addTerrainLayer(Transaction& edit) {
    const std::size_t count = edit.document().layers.size();
    return insertLayer(edit, {.name = count == 0 ? "Ground" : "Terrain"}, count);
}

void removeLayer(Transaction& edit, const LayerId& id) {
    edit.eraseCells(id);
    std::erase_if(edit.layers(), [&](const Layer& layer) { return layer.id == id; });
}

void renameLayer(Transaction& edit, const LayerId& id, const std::string& name) {
    changeLayer(edit, id, [&](Layer& layer) { layer.name = name; });
}

void setLayerDepth(Transaction& edit, const LayerId& id, double depth) {
    changeLayer(edit, id, [&](Layer& layer) {
        layer.depth = std::clamp<double>(depth, -worldReach, worldReach);
    });
}

LayerId addArtLayer(Transaction& edit) {
    const Layer* active = edit.level().activeLayer();
    return insertLayer(
        edit, {.name = "Art", .kind = std::string(artKind), .depth = active ? active->depth : 0},
        placeOfLayer(edit.document(), active ? active->id : LayerId()) + 1);
}

LayerId addBackgroundLayer(Transaction& edit) {
    // Terrain is two cells deep, and signs and other props stand within that.
    return insertLayer(edit, {.name = "Background", .kind = std::string(artKind), .depth = -2}, 0);
}

LayerId duplicateLayer(Transaction& edit, const LayerId& id) {
    Layer copy = *edit.document().findLayer(id);
    copy.name = copy.label() + " copy";
    copy.id = insertLayer(edit, copy, placeOfLayer(edit.document(), id) + 1);
    LayerCells::of(edit.document(), id).each([&](GridPoint cell, const CellContent& content) {
        setContent(edit, copy, cell, content);
    });
    return copy.id;
}

void moveLayer(Transaction& edit, const LayerId& id, std::size_t place) {
    const Layer moved = *edit.document().findLayer(id);
    std::vector<Layer>& layers = edit.layers();
    std::erase(layers, moved);
    layers.insert(layers.begin() + static_cast<std::ptrdiff_t>(std::min(place, layers.size())),
                  moved);
}

} // namespace gantry
