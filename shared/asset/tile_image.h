#pragma once

#include "shared/asset/asset_store.h"
#include "shared/core/art_grid.h"

#include <QImage>

namespace gantry {

/// One tile's own pixels, premultiplied, with the colour key made transparent. Null if the tile or
/// its image is missing, or it lies outside that image.
QImage tileImage(AssetStore& assets, const Tileset& tileset, int index);

/// What is drawn in place of a tile that is missing. It fills one cell.
QImage missingTileImage();

/// `image` as a layer shows it with the flips of `tile`.
QImage withFlips(const QImage& image, Tile tile);

} // namespace gantry
