#include "editor/merge/address.h"

#include "editor/merge/cell_runs.h"
#include "editor/model/layer_edits.h"
#include "shared/core/units.h"
#include "shared/format/layer_keys.h"

#include <algorithm>
#include <set>

namespace gantry {
namespace {

using Keys = std::span<const std::string>;

const Record* recordIn(const Slot& slot) {
    return slot ? slot->as<Record>() : nullptr;
}

void putInRecord(Record& record, Keys keys, const Slot& value) {
    if (keys.size() > 1) {
        if (value || record.findRecord(keys.front())) {
            putInRecord(record.recordAt(keys.front()), keys.subspan(1), value);
        }
    } else if (value) {
        record.set(keys.front(), *value);
    } else {
        record.erase(keys.front());
    }
}

/// A conflict may have been edited by hand, and nothing else makes a component of another shape.
Record componentsIn(const Value& value) {
    Record components;
    for (const Member& member : value.as<Record>() ? *value.as<Record>() : Record()) {
        if (member.value.isNull() || member.value.as<Record>()) {
            components.set(member.name, member.value);
        }
    }
    return components;
}

void putInEntity(Document& document, const EntityId& id, Keys keys, const Slot& value) {
    if (keys.empty() && recordIn(value) && !id.empty()) {
        document.entities[id] = entityFrom(*recordIn(value));
    } else if (keys.empty()) {
        document.entities.erase(id);
    } else if (const EntityRecord* entity = document.findEntity(id)) {
        Record record = recordOf(*entity);
        putInRecord(record, keys, value);
        document.entities[id] = entityFrom(record);
    }
}

void putInLayer(Document& document, const LayerId& id, Keys keys, const Slot& value) {
    const auto layer = std::ranges::find(document.layers, id, &Layer::id);
    if (layer != document.layers.end() && !keys.empty()) {
        Record record = recordOf(*layer);
        putInRecord(record, keys, value);
        *layer = layerFrom(id, std::move(record));
    } else if (layer != document.layers.end() && !value) {
        document.terrain.erase(id);
        document.art.erase(id);
        document.layers.erase(layer);
    }
}

/// Layers that `order` does not list stay where they are.
void arrangeLayers(Document& document, const std::vector<LayerId>& order) {
    std::set<std::size_t> places;
    std::vector<Layer> listed;
    for (const LayerId& id : order) {
        if (document.findLayer(id) && places.insert(placeOfLayer(document, id)).second) {
            listed.push_back(*document.findLayer(id));
        }
    }
    auto next = listed.begin();
    for (const std::size_t place : places) {
        document.layers[place] = std::move(*next++);
    }
}

} // namespace

Address operator/(Address address, std::string key) {
    address.push_back(std::move(key));
    return address;
}

Slot slotOf(const Record& record, std::string_view key) {
    const Value* value = record.find(key);
    return value ? Slot(*value) : std::nullopt;
}

Record recordOf(const EntityRecord& entity) {
    Record record = entity.unknown;
    const auto setUnless = [&](const char* key, Value value, const Value& usual) {
        if (value != usual) {
            record.set(key, std::move(value));
        }
    };
    setUnless("name", entity.name, "");
    setUnless("parent", entity.parent, "");
    setUnless("prefab", entity.prefab, "");
    setUnless("order", entity.order, 0);
    setUnless("hidden", entity.hidden, false);
    setUnless("locked", entity.locked, false);
    setUnless("components", entity.components, Record());
    setUnless("overrides", entity.overrides, Record());
    return record;
}

EntityRecord entityFrom(const Record& record) {
    EntityRecord entity;
    for (const auto& [key, value] : record) {
        if (key == "name") {
            entity.name = record.text(key);
        } else if (key == "parent") {
            entity.parent = record.text(key);
        } else if (key == "prefab") {
            entity.prefab = record.text(key);
        } else if (key == "order" && value.number().value_or(0) != 0) {
            entity.order = value.number().value_or(0);
        } else if ((key == "hidden" || key == "locked") && value == Value(true)) {
            (key == "hidden" ? entity.hidden : entity.locked) = true;
        } else if (key == "components") {
            entity.components = componentsIn(value);
        } else if (key == "overrides") {
            for (const Member& part : componentsIn(value)) {
                entity.overrides.set(part.name, componentsIn(part.value));
            }
        } else if (key != "id") {
            entity.unknown.set(key, value);
        }
    }
    return entity;
}

Record recordOf(const Layer& layer) {
    Record record = layerKeysOf(layer);
    record.set("name", layer.name);
    record.set("kind", layer.kind);
    record.set("depth", layer.depth);
    return record;
}

Layer layerFrom(const LayerId& id, Record record) {
    const double depth = slotOf(record, "depth").value_or(0).number().value_or(0);
    Layer layer{.id = id,
                .name = std::string(record.text("name")),
                .kind = std::string(record.text("kind")),
                .depth = std::clamp<double>(depth, -worldReach, worldReach)};
    for (const char* key : {"id", "name", "kind", "depth"}) {
        record.erase(key);
    }
    layer.unknown = std::move(record);
    adoptLayerKeys(layer);
    return layer;
}

std::optional<std::vector<std::string>> textsOf(const Value& value) {
    const auto* items = value.as<ValueList>();
    if (!items) {
        return std::nullopt;
    }
    std::vector<std::string> texts;
    for (const Value& item : *items) {
        if (!item.as<std::string>()) {
            return std::nullopt;
        }
        texts.push_back(*item.as<std::string>());
    }
    return texts;
}

Value listOf(const std::vector<std::string>& texts) {
    return ValueList(texts.begin(), texts.end());
}

Slot entityValue(const Document& document, const EntityId& id, const Address& keys) {
    const EntityRecord* entity = document.findEntity(id);
    Slot value = entity ? Slot(recordOf(*entity)) : std::nullopt;
    for (const std::string& key : keys) {
        value = recordIn(value) ? slotOf(*recordIn(value), key) : std::nullopt;
    }
    return value;
}

void putValue(Document& document, const Address& at, const Slot& value) {
    if (at == Address{inLayers} && value) {
        arrangeLayers(document, textsOf(*value).value_or(Address()));
    } else if (at.size() < 2) {
        return;
    } else if (at[0] == inSettings) {
        putInRecord(document.settings, Keys(at).subspan(1), value);
    } else if (at[0] == inEntities) {
        putInEntity(document, at[1], Keys(at).subspan(2), value);
    } else if (at[0] == inLayers) {
        putInLayer(document, at[1], Keys(at).subspan(2), value);
    } else if (at[0] == inCells && value) {
        paintRuns(document, at[1], *value);
    }
}

std::optional<FieldAddress> fieldAt(const Address& at) {
    if (at.size() < 3 || at[0] != inEntities || (at[2] != "components" && at[2] != "overrides")) {
        return std::nullopt;
    }
    const auto key = [&](std::size_t index) { return index < at.size() ? at[index] : ""; };
    const bool isPart = at[2] == "overrides";
    const std::size_t first = isPart ? 4 : 3;
    return FieldAddress{at[1], isPart ? key(3) : "", key(first), key(first + 1),
                        at.size() - std::min(first, at.size())};
}

} // namespace gantry
