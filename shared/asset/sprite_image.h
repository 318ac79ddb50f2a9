#pragma once

#include "shared/asset/asset_store.h"
#include "shared/scene/view.h"

#include <QImage>

namespace gantry {

/// One frame's own pixels, upright. Null if it lies outside `image`, which is the sheet's.
QImage frameImage(const QImage& image, const SheetFrame& frame);

/// Fails if a frame lies outside an image of that size. `name` is what to call the sheet.
Result<void> checkFrames(const SpriteSheet& sheet, QSize imageSize, std::string_view name);

/// What a sprite shows at one moment, facing right, when it is one cell tall.
struct SpritePicture {
    QImage image; ///< Null if the asset, or what it names, cannot be had.
    Area area{{-0.5F, -0.5F}, {0.5F, 0.5F}};
};

/// `asset` is an image, for which `frame` means nothing, or a sheet.
SpritePicture spritePicture(AssetStore& assets, std::string_view asset, int frame);

/// The `area` of the first frame that it idles with, which is how the editor shows it.
Area spriteArea(AssetStore& assets, std::string_view asset);

} // namespace gantry
