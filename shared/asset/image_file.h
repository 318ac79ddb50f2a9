#pragma once

#include "shared/core/files.h"

#include <QImage>

#include <string_view>

namespace gantry {

/// The longest side of an image that is decoded, in pixels.
constexpr int maxImageSide = 8192;

/// Refuses a size past that limit. `name` is what a problem calls the image.
Result<void> checkImageSize(std::size_t width, std::size_t height, std::string_view name);

/// Without decoding it. Not valid if the image cannot be read.
QSize imageSize(std::string_view bytes);

/// Decodes any format that Qt knows. The size is checked before any pixel is read, and no other
/// file is opened.
Result<QImage> decodeImage(std::string_view bytes, std::string_view name);

/// Empty for a null image.
std::string encodePng(const QImage& image);

/// Writes a PNG, whatever the file's name, and atomically.
Result<void> writePng(const Path& file, const QImage& image);

} // namespace gantry
