#pragma once

#include "shared/core/files.h"
#include "shared/document/sprite_sheet.h"

#include <QImage>

namespace gantry {

/// A picture to import, and the frames that came with it.
struct SpriteSource {
    std::string name;
    Path imageFile;
    QImage image;                     ///< Null if a sheet's image is missing.
    std::optional<SpriteSheet> sheet; ///< With its states guessed.
    Problems warnings;
};

/// Reads an image, or Aseprite's JSON and the image that goes with it.
Result<SpriteSource> readSpriteSource(const Path& file);

/// Cuts the image as cutSheet() does, less the clear frames at its end.
Result<SpriteSheet> cutFrames(const SpriteSource& source, PixelPair frameSize, int margin,
                              int spacing);

/// A clip for each row of frames, as far as its last that is not clear.
std::vector<SheetClip> clipsByRow(const SpriteSheet& sheet, const QImage& image);

/// Around the pixels that are not clear. Empty if all are.
QRect paintedPart(const QImage& image);

} // namespace gantry
