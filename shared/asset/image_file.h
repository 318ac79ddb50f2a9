#pragma once

#include "shared/core/files.h"

#include <QImage>

#include <string_view>

namespace gantry {

/// The longest side of an image that is decoded, in pixels.
constexpr int maxImageSide = 8192;

/// Decodes any format that Qt knows. The size is checked before any pixel is read. `name` is what
/// a problem calls the image.
Result<QImage> decodeImage(std::string_view bytes, std::string_view name);

/// Writes a PNG, whatever the file's name, and atomically.
Result<void> writePng(const Path& file, const QImage& image);

} // namespace gantry
