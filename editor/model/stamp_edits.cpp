#include "editor/model/stamp_edits.h"

#include "editor/model/layer_edits.h"

#include <fmt/format.h>

#include <algorithm>

namespace gantry {
namespace {

CellContent blended(CellContent under, const CellContent& over, Blend blend) {
    if (blend == Blend::Replace || (blend == Blend::Stack && over.tiles.empty())) {
        return over;
    }
    if (blend == Blend::Erase || (blend == Blend::Peel && under.tiles.empty())) {
        return {};
    }
    if (blend == Blend::Peel) {
        under.tiles.pop_back();
        return under;
    }
    // A tile that is in the stack already comes to the front, so repainting never piles up copies.
    for (const Tile tile : over.tiles) {
        std::erase(under.tiles, tile);
    }
    under.tiles.insert(under.tiles.end(), over.tiles.begin(), over.tiles.end());
    return under;
}

} // namespace

Result<void> checkEditable(const Layer& layer) {
    if (layer.locked) {
        return fail({.message = fmt::format("The layer “{}” is locked.", layer.label()),
                     .remedy = "Unlock it in the Layers panel."});
    }
    if (!layer.visible) {
        return fail({.message = fmt::format("The layer “{}” is hidden.", layer.label()),
                     .remedy = "Show it in the Layers panel."});
    }
    return {};
}

Result<void> checkEditable(const Layer& layer, const Stamp& stamp) {
    if (!stamp.empty() && stamp.isArt() != layer.isArt()) {
        return fail({.message = fmt::format("The layer “{}” cannot hold {}.", layer.label(),
                                            stamp.isArt() ? "tiles" : "terrain"),
                     .remedy = fmt::format("Choose {} layer in the Layers panel.",
                                           stamp.isArt() ? "an art" : "a terrain")});
    }
    std::vector<std::string> tilesets = layer.art.tilesets;
    if (tilesets.size() + stamp.tilesets.size() > Tile::maxTilesets) {
        if (const auto counted = countedIn(tilesets, stamp); !counted) {
            return fail(counted.error());
        }
    }
    return checkEditable(layer);
}

void setContent(Transaction& edit, const Layer& layer, GridPoint cell, const CellContent& content) {
    if (layer.isArt()) {
        edit.setTiles(layer.id, cell, content.tiles);
    } else {
        edit.setCell(layer.id, cell, content.terrain);
    }
}

Result<void> applyStamp(Transaction& edit, const LayerId& id, const Stamp& stamp, GridPoint offset,
                        Blend blend, const LayerCells& under) {
    Layer layer = *edit.document().findLayer(id);
    const std::size_t tilesetsBefore = layer.art.tilesets.size();
    return (erases(blend) ? checkEditable(layer) : checkEditable(layer, stamp))
        .and_then([&] { return countedIn(layer.art.tilesets, stamp); })
        .map([&](const LayerCells& cells) {
            if (layer.art.tilesets.size() != tilesetsBefore) {
                changeLayer(edit, id, [&](Layer& listed) { listed = layer; });
            }
            cells.each([&](GridPoint cell, const CellContent& content) {
                const GridPoint place = cell + offset;
                setContent(edit, layer, place, blended(under.at(place), content, blend));
            });
        });
}

} // namespace gantry
