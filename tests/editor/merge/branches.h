#pragma once

#include "editor/merge/choice.h"
#include "editor/merge/merge.h"
#include "editor/merge/wording.h"
#include "editor/model/stamp_edits.h"
#include "tests/support/edited_level.h"
#include "tests/support/scratch.h"

#include <numeric>

namespace gantry::test {

using Edit = std::function<void(Transaction&)>;
using Edits = std::vector<Edit>;

inline Prefabs& builtinPrefabs() {
    static Prefabs prefabs = prefabsAt(sourcePaths());
    return prefabs;
}

/// Each edit is a step of its own. New ids follow from `seed` alone.
inline Document edited(Document document, const Edits& edits, std::uint64_t seed = 1) {
    Workspace workspace;
    OpenLevel level(workspace, std::move(document), builtinPrefabs(), seed);
    for (const Edit& change : edits) {
        Transaction edit(level, "Edit");
        change(edit);
        edit.commit();
    }
    return level.document();
}

/// By way of its text, as git leaves it.
inline Document merged(const Document& base, const Document& ours, const Document& theirs) {
    const std::string text =
        writeDocument(must(mergeDocuments(base, ours, theirs, builtinPrefabs())));
    return must(readDocument(SourceText("merged", text), ours.kind)).document;
}

inline std::vector<std::size_t> everyConflict(const Document& document) {
    std::vector<std::size_t> places(conflictsOf(document).size());
    std::iota(places.begin(), places.end(), 0);
    return places;
}

inline Document allOf(const Document& document, MergeSide side) {
    return must(chosen(document, everyConflict(document), side, *builtinPrefabs().registry()));
}

inline Edit stamping(const LayerId& layer, GridPoint cell, const std::string& tileset, int index) {
    return [=](Transaction& edit) {
        must(applyStamp(edit, layer, tileStamp(tileset, {&index, 1}, 1), cell, Blend::Replace,
                        LayerCells::of(edit.document(), layer)));
    };
}

/// Its text, without what depends on who came first and means nothing: the order of a layer's
/// tilesets and of a Signal's targets, and the blanks that deleted targets leave.
inline std::string meaningOf(Document document) {
    for (Layer& layer : document.layers) {
        const std::vector<std::string> listed = layer.art.tilesets;
        std::ranges::sort(layer.art.tilesets);
        LayerCells::of(document, layer.id).each([&](GridPoint cell, CellContent content) {
            for (Tile& tile : content.tiles) {
                const auto place =
                    std::ranges::find(layer.art.tilesets, listed.at(tile.tileset - 1));
                tile.tileset = static_cast<std::uint8_t>(place - layer.art.tilesets.begin() + 1);
            }
            document.art[layer.id].set(cell, content.tiles);
        });
    }
    for (auto& [id, entity] : document.entities) {
        const Record* signal = entity.components.findRecord("Signal");
        if (signal && signal->contains("targets")) {
            std::vector<std::string> targets =
                textsOf(*signal->find("targets")).value_or(Address());
            std::erase(targets, "");
            std::ranges::sort(targets);
            entity.components.recordAt("Signal").set("targets", listOf(targets));
        }
    }
    return writeDocument(document);
}

} // namespace gantry::test
