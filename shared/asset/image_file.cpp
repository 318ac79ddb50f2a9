#include "shared/asset/image_file.h"

#include "shared/asset/image_header.h"

#include <QBuffer>
#include <QImageReader>

#include <fmt/format.h>

namespace gantry {
namespace {

/// A decoder for bytes that outlive it.
struct ImageDecoder {
    explicit ImageDecoder(std::string_view bytes)
        : borrowed(QByteArray::fromRawData(bytes.data(), std::ssize(bytes))),
          namesFiles(reader.format().startsWith("svg") && svgMayNameFiles(bytes)) {}

    QByteArray borrowed;
    QBuffer buffer{&borrowed};
    QImageReader reader{&buffer};
    bool namesFiles; ///< Then even asking for its size would read them.
};

} // namespace

Result<void> checkImageSize(std::size_t width, std::size_t height, std::string_view name) {
    if (std::max(width, height) > std::size_t{maxImageSide}) {
        return fail({.message = fmt::format("The image \"{}\" is {}×{} pixels, and the limit is {} "
                                            "on each side.",
                                            name, width, height, maxImageSide),
                     .remedy = "Scale it down, or cut it into pieces."});
    }
    return {};
}

QSize imageSize(std::string_view bytes) {
    const ImageDecoder decoder(bytes);
    return decoder.namesFiles ? QSize() : decoder.reader.size();
}

Result<QImage> decodeImage(std::string_view bytes, std::string_view name) {
    // Qt's own limit is lower, and gives no cause. This fits the largest image at 16 bits a
    // channel.
    constexpr int megabytes = maxImageSide / 1024 * maxImageSide / 1024 * 8;
    QImageReader::setAllocationLimit(megabytes);

    ImageDecoder decoder(bytes);
    if (decoder.namesFiles) {
        return fail({.message = fmt::format("The image \"{}\" is an SVG that may draw on files "
                                            "outside the project.",
                                            name),
                     .remedy = "Export it as PNG."});
    }
    QImageReader& reader = decoder.reader;
    reader.setAutoTransform(true);
    const QSize found = reader.size().expandedTo({0, 0});
    const DeclaredSize size = declaredSize(bytes).value_or(DeclaredSize{
        static_cast<std::size_t>(found.width()), static_cast<std::size_t>(found.height())});
    if (const auto fits = checkImageSize(size.width, size.height, name); !fits) {
        return fail(fits.error());
    }
    QImage image = reader.read();
    if (image.isNull()) {
        return fail(
            {.message = fmt::format("The image \"{}\" is damaged, or in an unknown format.", name),
             .remedy = "Save it again as PNG."});
    }
    return image;
}

std::string encodePng(const QImage& image) {
    QBuffer buffer;
    return image.save(&buffer, "PNG") ? buffer.data().toStdString() : std::string();
}

Result<void> writePng(const Path& file, const QImage& image) {
    const std::string bytes = encodePng(image);
    if (bytes.empty()) {
        return fail({.message = "The picture could not be encoded.", .file = file.string()});
    }
    return writeFileAtomically(file, bytes);
}

} // namespace gantry
