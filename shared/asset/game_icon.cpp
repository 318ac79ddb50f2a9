#include "shared/asset/game_icon.h"

#include "shared/asset/image_file.h"

#include <algorithm>

namespace gantry {

QImage asIcon(const QImage& picture) {
    constexpr int side = 256;
    // A picture this small is pixel art, which blending would blur.
    const bool isPixelArt = std::max(picture.width(), picture.height()) <= side / 4;
    const QSize size = picture.size().scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1});
    const QImage fitted =
        picture
            .scaled(size, Qt::IgnoreAspectRatio,
                    isPixelArt ? Qt::FastTransformation : Qt::SmoothTransformation)
            .convertToFormat(QImage::Format_ARGB32);
    return fitted.copy((size.width() - side) / 2, (size.height() - side) / 2, side, side);
}

Result<QImage> gameIcon(std::string_view reference, AssetStore& assets) {
    if (!reference.empty()) {
        return assets.image(reference).map(asIcon);
    }
    return readFile(dataFolder() / gameIconFile).and_then([](const std::string& bytes) {
        return decodeImage(bytes, gameIconFile);
    });
}

} // namespace gantry
