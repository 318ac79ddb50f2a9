#include "shared/asset/tile_image.h"

#include <QTransform>

#include <algorithm>
#include <span>

namespace gantry {
namespace {

void clearColour(QImage& image, Colour key) {
    for (int y = 0; y < image.height(); ++y) {
        const std::span row(reinterpret_cast<QRgb*>(image.scanLine(y)),
                            static_cast<std::size_t>(image.width()));
        std::ranges::replace(row, qRgb(key.red, key.green, key.blue), QRgb{0});
    }
}

} // namespace

QImage tileImage(AssetStore& assets, const Tileset& tileset, int index) {
    const auto picture = tileset.picture(index);
    if (!picture) {
        return {};
    }
    const Result<QImage>& whole = assets.image(picture->image);
    const auto [x, y, width, height] = picture->source;
    if (!whole || !whole->rect().contains(QRect(x, y, width, height))) {
        return {};
    }
    QImage image =
        whole->copy(x, y, width, height).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    if (tileset.colourKey) {
        clearColour(image, *tileset.colourKey);
    }
    return image;
}

QImage missingTileImage() {
    constexpr int side = 16;
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const bool isBright = (x < side / 2) == (y < side / 2);
            image.setPixel(x, y, isBright ? qRgb(230, 40, 200) : qRgb(40, 20, 45));
        }
    }
    return image;
}

QImage withFlips(const QImage& image, Tile tile) {
    const QImage turned =
        tile.flipDiagonal ? image.transformed(QTransform(0, 1, 1, 0, 0, 0)) : image;
    return turned.mirrored(tile.flipX, tile.flipY);
}

} // namespace gantry
