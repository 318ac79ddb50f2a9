#include "editor/model/level_edits.h"

#include "shared/schema/conform.h"

#include <fmt/format.h>

#include <cmath>

namespace gantry {
namespace {

template <class Edit>
void editLayer(Transaction& edit, const LayerId& id, Edit change) {
    for (Layer& layer : edit.layers()) {
        if (layer.id == id) {
            change(layer);
        }
    }
}

} // namespace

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
    editLayer(edit, id, [&](Layer& layer) { layer.name = name; });
}

void setLayerDepth(Transaction& edit, const LayerId& id, double depth) {
    editLayer(edit, id, [&](Layer& layer) {
        layer.depth = std::clamp<double>(depth, -worldReach, worldReach);
    });
}

void paintLine(Transaction& edit, const LayerId& layer, GridPoint from, GridPoint to, Cell cell) {
    const int steps = std::max({std::abs(to.x - from.x), std::abs(to.y - from.y), 1});
    for (int step = 0; step <= steps; ++step) {
        const auto along = [&](int start, int end) {
            return start + static_cast<int>(std::lround(double(end - start) * step / steps));
        };
        edit.setCell(layer, {along(from.x, to.x), along(from.y, to.y)}, cell);
    }
}

void paintRectangle(Transaction& edit, const LayerId& layer, GridPoint from, GridPoint to,
                    Cell cell) {
    for (int y = std::min(from.y, to.y); y <= std::max(from.y, to.y); ++y) {
        paintLine(edit, layer, {from.x, y}, {to.x, y}, cell);
    }
}

} // namespace gantry
