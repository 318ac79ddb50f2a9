#include "editor/bake/targa.h"

#include "shared/asset/image_file.h"

#include <algorithm>
#include <string>

namespace gantry {
namespace {

std::size_t byteAt(std::string_view bytes, std::size_t at) {
    return static_cast<unsigned char>(bytes[at]);
}

/// At least `wanted` bytes, unless `packed` ends first. A run repeats one pixel or lists several.
std::string unpackRuns(std::string_view packed, std::size_t pixelBytes, std::size_t wanted) {
    constexpr std::size_t repeats = 128;
    std::string pixels;
    while (!packed.empty() && pixels.size() < wanted) {
        const std::size_t count = byteAt(packed, 0) % repeats + 1;
        const bool isRepeated = byteAt(packed, 0) >= repeats;
        const std::string_view run = packed.substr(1, pixelBytes * (isRepeated ? 1 : count));
        for (std::size_t copy = 0; copy < (isRepeated ? count : 1); ++copy) {
            pixels += run;
        }
        packed.remove_prefix(1 + run.size());
    }
    return pixels;
}

QImage::Format targaFormat(std::size_t type, std::size_t bits) {
    const bool isColour = type == 2 || type == 10;
    if (isColour && bits == 32) {
        return QImage::Format_ARGB32;
    }
    if (isColour && bits == 24) {
        return QImage::Format_BGR888;
    }
    return (type == 3 || type == 11) && bits == 8 ? QImage::Format_Grayscale8
                                                  : QImage::Format_Invalid;
}

/// Null if it is cut short, or of another kind.
Result<QImage> targaImage(std::string_view bytes, std::string_view name) {
    constexpr std::size_t headerBytes = 18;
    if (bytes.size() < headerBytes || byteAt(bytes, 1) != 0) {
        return {};
    }
    const std::size_t type = byteAt(bytes, 2);
    const std::size_t width = byteAt(bytes, 12) + 256 * byteAt(bytes, 13);
    const std::size_t height = byteAt(bytes, 14) + 256 * byteAt(bytes, 15);
    const std::size_t pixelBytes = byteAt(bytes, 16) / 8;
    const QImage::Format format = targaFormat(type, byteAt(bytes, 16));
    if (format == QImage::Format_Invalid) {
        return {};
    }
    if (const auto fits = checkImageSize(width, height, name); !fits) {
        return fail(fits.error());
    }
    const std::size_t wanted = width * height * pixelBytes;
    const std::string_view body =
        bytes.substr(std::min(headerBytes + byteAt(bytes, 0), bytes.size()));
    const std::string pixels = type > 8 ? unpackRuns(body, pixelBytes, wanted) : std::string(body);
    if (pixels.size() < wanted) {
        return {};
    }
    const QImage borrowed(reinterpret_cast<const uchar*>(pixels.data()), static_cast<int>(width),
                          static_cast<int>(height), static_cast<qsizetype>(width * pixelBytes),
                          format);
    const std::size_t corner = byteAt(bytes, 17);
    return borrowed.copy().mirrored((corner & 0x10U) != 0, (corner & 0x20U) == 0);
}

} // namespace

Result<QImage> decodeTarga(std::string_view bytes, std::string_view name) {
    // What is not one may be another format under the wrong name.
    return targaImage(bytes, name).and_then([&](const QImage& image) {
        return image.isNull() ? decodeImage(bytes, name) : image;
    });
}

} // namespace gantry
