#include "shared/asset/image_file.h"

#include <QBuffer>
#include <QImageReader>

#include <fmt/format.h>

namespace gantry {

Result<QImage> decodeImage(std::string_view bytes, std::string_view name) {
    // Qt's own limit is lower, and gives no cause. This fits the largest image at 16 bits a
    // channel.
    constexpr int megabytes = maxImageSide / 1024 * maxImageSide / 1024 * 8;
    QImageReader::setAllocationLimit(megabytes);

    const QByteArrayView view(bytes);
    QByteArray borrowed = QByteArray::fromRawData(view.data(), view.size());
    QBuffer buffer(&borrowed);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    if (size.width() > maxImageSide || size.height() > maxImageSide) {
        return fail({.message = fmt::format("The image \"{}\" is {}×{} pixels, and the limit is {} "
                                            "on each side.",
                                            name, size.width(), size.height(), maxImageSide),
                     .remedy = "Scale it down, or cut it into pieces."});
    }
    QImage image = reader.read();
    if (image.isNull()) {
        return fail(
            {.message = fmt::format("The image \"{}\" is damaged, or in an unknown format.", name),
             .remedy = "Save it again as PNG."});
    }
    return image;
}

Result<void> writePng(const Path& file, const QImage& image) {
    QBuffer buffer;
    if (!image.save(&buffer, "PNG")) {
        return fail({.message = "The picture could not be encoded.", .file = file.string()});
    }
    return writeFileAtomically(file, buffer.data().toStdString());
}

} // namespace gantry
