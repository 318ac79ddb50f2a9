#include "editor/recovery/changes.h"

#include "shared/format/document_file.h"

#include <algorithm>

// The level that stands for some changes has the entities that were set, and these keys:
//
//     settings    the document's own, if they changed
//     hasLayers   whether its layers changed. If so they are listed, without cells
//     gone        the ids of the entities that were removed
//
// Changed chunks lie in further layers, whose `places` name them so that emptied ones are known.
// The first letter of a layer's id says which of the three sorts it is.

namespace gantry {
namespace {

constexpr char listedMark = 'L';
constexpr char terrainMark = 'T';
constexpr char artMark = 'A';

template <class T>
Change<T> leadingTo(const Change<T>& change, Towards side) {
    return {.before = {}, .after = side == Towards::After ? change.after : change.before};
}

template <class Changes>
void addEach(Changes& changes, const Changes& later, Towards side) {
    for (const auto& [key, change] : later) {
        changes.insert_or_assign(changes.end(), key, leadingTo(change, side));
    }
}

void addSide(Patch& changes, const Patch& patch, Towards side) {
    if (patch.settings) {
        changes.settings = leadingTo(*patch.settings, side);
    }
    if (patch.layers) {
        changes.layers = leadingTo(*patch.layers, side);
    }
    addEach(changes.chunks, patch.chunks, side);
    addEach(changes.artChunks, patch.artChunks, side);
    addEach(changes.entities, patch.entities, side);
}

template <class Chunks, class Grids>
void putChunks(const Chunks& chunks, char mark, std::vector<Layer>& layers, Grids& grids) {
    std::map<LayerId, ValueList> places;
    for (const auto& [where, change] : chunks) {
        grids[mark + where.layer].setChunk(where.place, change.after);
        places[mark + where.layer].emplace_back(ValueList{where.place.x, where.place.y});
    }
    for (auto& [id, list] : places) {
        Layer layer{.id = id, .kind = std::string(mark == artMark ? artKind : terrainKind)};
        layer.unknown.set("places", std::move(list));
        layers.push_back(std::move(layer));
    }
}

std::span<const Value> itemsIn(const Value* value) {
    const ValueList* list = value ? value->as<ValueList>() : nullptr;
    return list ? std::span(*list) : std::span<const Value>();
}

template <class Chunks, class Grid>
void takeChunks(Chunks& chunks, const Layer& layer, const Grid& grid) {
    for (const Value& item : itemsIn(layer.unknown.find("places"))) {
        if (const std::span<const Value> pair = itemsIn(&item); pair.size() == 2) {
            const GridPoint place{static_cast<int>(pair[0].number().value_or(0)),
                                  static_cast<int>(pair[1].number().value_or(0))};
            chunks[{layer.id.substr(1), place}].after = grid.chunk(place);
        }
    }
}

Patch changesIn(Document level) {
    Patch changes;
    if (const Record* settings = level.settings.findRecord("settings")) {
        changes.settings = {{}, *settings};
    }
    std::vector<Layer> listed;
    for (Layer& layer : level.layers) {
        if (layer.id.starts_with(terrainMark)) {
            takeChunks(changes.chunks, layer, level.cellsOf(layer.id));
        } else if (layer.id.starts_with(artMark)) {
            takeChunks(changes.artChunks, layer, level.tilesOf(layer.id));
        } else {
            listed.emplace_back(std::move(layer)).id.erase(0, 1);
        }
    }
    if (level.settings.contains("hasLayers")) {
        changes.layers = {{}, std::move(listed)};
    }
    for (auto& [id, record] : level.entities) {
        changes.entities[id].after = std::move(record);
    }
    for (const Value& id : itemsIn(level.settings.find("gone"))) {
        if (const auto* text = id.as<std::string>()) {
            changes.entities[*text] = {};
        }
    }
    return changes;
}

} // namespace

Patch changesOf(const Patch& patch, Towards side) {
    Patch changes;
    addSide(changes, patch, side);
    return changes;
}

void addChanges(Patch& changes, const Patch& later) {
    addSide(changes, later, Towards::After);
}

std::string writeChanges(const Patch& changes) {
    Document level;
    if (changes.settings) {
        level.settings.set("settings", changes.settings->after);
    }
    if (changes.layers) {
        level.settings.set("hasLayers", true);
        level.layers = changes.layers->after;
        for (Layer& layer : level.layers) {
            layer.id.insert(0, 1, listedMark);
        }
    }
    putChunks(changes.chunks, terrainMark, level.layers, level.terrain);
    putChunks(changes.artChunks, artMark, level.layers, level.art);
    ValueList gone;
    for (const auto& [id, change] : changes.entities) {
        if (change.after) {
            level.entities.emplace_hint(level.entities.end(), id, *change.after);
        } else {
            gone.emplace_back(id);
        }
    }
    level.settings.set("gone", std::move(gone));
    return writeDocument(level);
}

Result<Patch> readChanges(std::string text) {
    return readDocument(SourceText("journal", std::move(text)), DocumentKind::Level)
        .map([](ReadDocument read) { return changesIn(std::move(read.document)); });
}

} // namespace gantry
