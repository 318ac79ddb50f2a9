#include "editor/model/level_edits.h"

#include "editor/model/brush.h"
#include "editor/model/layer_edits.h"
#include "shared/schema/conform.h"

#include <fmt/format.h>

#include <algorithm>

namespace gantry {

Document newLevel() {
    return {.layers = {{.id = "ground", .name = "Ground"}}};
}

void renameLevel(Transaction& edit, std::string name) {
    if (name.empty()) {
        edit.settings().erase("name");
    } else {
        edit.settings().set("name", std::move(name));
    }
}

void setLevelSetting(Transaction& edit, const Field& field, Value value) {
    if (value == field.defaultValue) {
        edit.settings().erase(field.name);
    } else {
        edit.settings().set(field.name, std::move(value));
    }
}

Value levelSetting(const Document& document, const Field& field) {
    const Value* given = document.settings.find(field.name);
    Problems ignored;
    return given ? conform(field, *given, field.name, ignored) : field.defaultValue;
}

LayerId addTerrainLayer(Transaction& edit) {
    std::vector<Layer>& layers = edit.layers();
    const std::string name =
        layers.empty() ? "Ground" : fmt::format("Terrain {}", layers.size() + 1);
    layers.push_back({.id = edit.level().newId(), .name = name});
    return layers.back().id;
}

void removeLayer(Transaction& edit, const LayerId& id) {
    edit.eraseCells(id);
    std::erase_if(edit.layers(), [&](const Layer& layer) { return layer.id == id; });
}

void renameLayer(Transaction& edit, const LayerId& id, std::string name) {
    changeLayer(edit, id, [&](Layer& layer) { layer.name = name; });
}

void setLayerDepth(Transaction& edit, const LayerId& id, double depth) {
    changeLayer(edit, id, [&](Layer& layer) {
        layer.depth = std::clamp<double>(depth, -worldReach, worldReach);
    });
}

void paintLine(Transaction& edit, const LayerId& layer, GridPoint from, GridPoint to, Cell cell) {
    for (const GridPoint place : cellsAlong(from, to)) {
        edit.setCell(layer, place, cell);
    }
}

void paintRectangle(Transaction& edit, const LayerId& layer, GridPoint from, GridPoint to,
                    Cell cell) {
    for (int y = std::min(from.y, to.y); y <= std::max(from.y, to.y); ++y) {
        paintLine(edit, layer, {from.x, y}, {to.x, y}, cell);
    }
}

} // namespace gantry
