#pragma once

#include "editor/model/stamp.h"
#include "editor/model/transaction.h"

// Writing stamps into the cells of a layer.

namespace gantry {

/// How a stamp's cell meets what the layer has there.
enum class Blend : std::uint8_t {
    Replace,
    Stack, ///< Its tiles go in front of the others.
    Erase,
    Peel, ///< Takes away the front tile alone.
};

constexpr bool erases(Blend blend) {
    return blend == Blend::Erase || blend == Blend::Peel;
}

/// Fails if the layer is locked or hidden.
Result<void> checkEditable(const Layer& layer);
/// The same, and if the stamp is for the other kind of layer or brings it too many tilesets.
Result<void> checkEditable(const Layer& layer, const Stamp& stamp);

void setContent(Transaction& edit, const Layer& layer, GridPoint cell, const CellContent& content);

/// Blends each cell of `stamp`, moved by `offset`, with that of `under`. With the layer as it was
/// before a stroke for `under`, going over a cell twice does no more than going over it once.
/// Changes nothing if it fails.
Result<void> applyStamp(Transaction& edit, const LayerId& id, const Stamp& stamp, GridPoint offset,
                        Blend blend, const LayerCells& under);

} // namespace gantry
