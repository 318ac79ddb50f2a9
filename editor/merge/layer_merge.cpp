#include "editor/merge/layer_merge.h"

#include "editor/merge/cell_merge.h"
#include "editor/merge/tileset_merge.h"
#include "editor/merge/value_merge.h"
#include "editor/model/layer_edits.h"

#include <fmt/format.h>

namespace gantry {
namespace {

void storeCells(Document& document, const Layer& layer, const LayerCells& cells) {
    if (layer.isTerrain()) {
        document.terrain[layer.id] = cells.terrain;
    } else if (layer.isArt()) {
        document.art[layer.id] = cells.art;
    }
}

/// Terrain and art cannot be mixed in one layer, so each keeps its own.
void separateKinds(Versions<Document>& documents, MergeSide side) {
    const auto isTaken = [&](const LayerId& id) {
        return documents.base.findLayer(id) || documents.ours.findLayer(id) ||
               documents.theirs.findLayer(id);
    };
    Document& document = documents.on(side);
    for (Layer& layer : document.layers) {
        const Layer* other = documents.on(opposite(side)).findLayer(layer.id);
        const Layer* was = documents.base.findLayer(layer.id);
        if (other && other->kind != layer.kind && (!was || was->kind != layer.kind)) {
            const LayerCells cells = LayerCells::of(document, layer.id);
            LayerId id = layer.id;
            while (isTaken(id)) {
                id += "-" + layer.kind;
            }
            layer.id = id;
            storeCells(document, layer, cells);
        }
    }
}

/// Locking a layer is no work on it.
bool isWorkedOn(const Layer& was, const Document& base, const Document& side) {
    Layer now = *side.findLayer(was.id);
    now.locked = was.locked;
    return now != was || LayerCells::of(side, was.id) != LayerCells::of(base, was.id);
}

/// The ids of each version's layers. One that was deleted but is kept counts as added.
Versions<Sequence> listLayers(const Versions<Document>& documents, Conflicts& conflicts) {
    auto lists = documents.map([](const Document& document) {
        Sequence ids;
        std::ranges::transform(document.layers, std::back_inserter(ids), &Layer::id);
        return ids;
    });
    for (const Layer& was : documents.base.layers) {
        const auto records = documents.map([&](const Document& document) {
            const Layer* layer = document.findLayer(was.id);
            return layer ? Slot(recordOf(*layer)) : std::nullopt;
        });
        if (records.ours.has_value() != records.theirs.has_value() &&
            isWorkedOn(was, documents.base, records.ours ? documents.ours : documents.theirs)) {
            conflicts.push_back({ConflictKind::Deleted, {{{inLayers, was.id}, records}}});
            std::erase(lists.base, was.id);
        }
    }
    return lists;
}

Layer mergeLayerKeys(const Versions<Layer>& layers, Conflicts& conflicts) {
    const auto records = layers.map([](Layer layer) {
        layer.art.tilesets.clear();
        return recordOf(layer);
    });
    const LayerId& id = layers.ours.id;
    return layerFrom(id, mergeRecords({inLayers, id}, records, {}, conflicts));
}

Result<void> mergeLayer(const Versions<Document>& documents, const LayerId& id, Document& merged,
                        Conflicts& conflicts) {
    const Layer* ours = documents.ours.findLayer(id);
    const Layer* theirs = documents.theirs.findLayer(id);
    auto cells = documents.map([&](const Document& one) { return LayerCells::of(one, id); });
    if (!ours || !theirs) {
        merged.layers.push_back(ours ? *ours : *theirs);
        storeCells(merged, merged.layers.back(), ours ? cells.ours : cells.theirs);
        return {};
    }
    const Layer* was = documents.base.findLayer(id);
    const Versions<Layer> layers{was ? *was : Layer{.kind = ours->kind}, *ours, *theirs};
    const auto lists = layers.map([](const Layer& layer) { return layer.art.tilesets; });
    const std::optional<Sequence> tilesets = shareTilesets(lists, cells);
    if (!tilesets) {
        return fail({.message = fmt::format("The layer \"{}\" would pass the limit of {} tilesets.",
                                            ours->label(), Tile::maxTilesets),
                     .remedy = "Move some of its art to a new layer, and merge again."});
    }
    Layer& layer = merged.layers.emplace_back(mergeLayerKeys(layers, conflicts));
    layer.art.tilesets = *tilesets;
    LayerCells painted = mergeCells(layer, cells, conflicts);
    dropRemovedTilesets(lists, layer.art.tilesets, painted.art);
    storeCells(merged, layer, painted);
    return {};
}

} // namespace

Result<void> mergeLayers(Versions<Document>& documents, Document& merged, Conflicts& conflicts) {
    separateKinds(documents, MergeSide::Theirs);
    separateKinds(documents, MergeSide::Ours);
    const Versions<Sequence> lists = listLayers(documents, conflicts);
    const MergedSequence order = mergeSequences(lists);
    if (order.ours != order.theirs) {
        const Versions<Slot> orders{listOf(lists.base), listOf(order.ours), listOf(order.theirs)};
        conflicts.push_back({ConflictKind::Changed, {{{inLayers}, orders}}});
    }
    for (const LayerId& id : order.ours) {
        if (auto done = mergeLayer(documents, id, merged, conflicts); !done) {
            return done;
        }
    }
    return {};
}

} // namespace gantry
