#include "editor/ui/importing/map_sketch.h"

#include "shared/asset/image_file.h"
#include "shared/asset/tile_image.h"

#include <QPainter>

#include <algorithm>
#include <bit>

namespace gantry {
namespace {

constexpr double longestSide = 2048;

/// Reads each image once.
class Pictures {
public:
    explicit Pictures(const SourceMap& map) : map_(map) {}

    QImage of(const MapPicture& picture) {
        const auto [entry, isNew] = images_.try_emplace(picture.image);
        if (isNew) {
            entry->second =
                readFile(picture.image)
                    .and_then([](const std::string& bytes) { return decodeImage(bytes, {}); })
                    .value_or(QImage())
                    .convertToFormat(QImage::Format_ARGB32_Premultiplied);
        }
        const QImage& whole = entry->second;
        const auto [x, y, width, height] =
            picture.source.value_or(PixelRect{0, 0, whole.width(), whole.height()});
        if (!whole.rect().contains(QRect(x, y, width, height))) {
            return missingTileImage();
        }
        QImage part = whole.copy(x, y, width, height);
        if (const auto key = picture.colourKey) {
            part.setAlphaChannel(
                part.createMaskFromColor(qRgb(key->red, key->green, key->blue), Qt::MaskInColor));
        }
        return part;
    }

    const QImage& of(Tile tile) {
        const auto [entry, isNew] = tiles_.try_emplace(std::bit_cast<std::uint32_t>(tile));
        if (isNew) {
            const Tileset& tileset = map_.tilesets.at(tile.tileset - 1U).tileset;
            const auto picture = tileset.picture(tile.index);
            entry->second =
                withFlips(picture ? of({picture->image, picture->source, tileset.colourKey})
                                  : missingTileImage(),
                          tile);
        }
        return entry->second;
    }

private:
    const SourceMap& map_;
    std::map<Path, QImage> images_;
    std::map<std::uint32_t, QImage> tiles_;
};

/// An endless map has tiles beyond its stated size.
QRectF extentOf(const SourceMap& map, const MapLevel& level) {
    QRectF extent(QPointF(), toQt(glm::max(level.size, 1.0)));
    for (const MapLayer& layer : level.layers) {
        for (const MapTile& tile : layer.tiles) {
            extent |= toQt(areaOfTile(map, layer.grid, tile)).translated(toQt(layer.offset));
        }
    }
    return extent;
}

void drawObject(QPainter& painter, Pictures& pictures, const MapObject& object) {
    if (!object.visible || (!object.tile && !object.picture)) {
        return;
    }
    painter.save();
    painter.setOpacity(painter.opacity() * object.opacity);
    painter.translate(toQt(object.centre));
    painter.rotate(object.rotation);
    painter.scale(object.flipX ? -1 : 1, object.flipY ? -1 : 1);
    painter.drawImage(QRectF(toQt(object.size / -2.0), toQt(object.size / 2.0)),
                      object.tile ? pictures.of(object.tile) : pictures.of(*object.picture));
    painter.restore();
}

void drawBackdrop(QPainter& painter, const QImage& image, const MapLayer& layer, QRectF extent) {
    painter.save();
    painter.scale(layer.pictureScale.x, layer.pictureScale.y);
    extent = QTransform::fromScale(layer.pictureScale.x, layer.pictureScale.y)
                 .inverted()
                 .mapRect(extent.translated(-toQt(layer.offset)));
    painter.fillRect(QRectF(layer.repeatsX ? extent.x() : 0, layer.repeatsY ? extent.y() : 0,
                            layer.repeatsX ? extent.width() : image.width(),
                            layer.repeatsY ? extent.height() : image.height()),
                     QBrush(image));
    painter.restore();
}

} // namespace

MapSketch sketchOf(const SourceMap& map, const MapLevel& level, const std::stop_token& stop) {
    const QRectF area = extentOf(map, level);
    const double scale = std::min(1.0, longestSide / std::max(area.width(), area.height()));
    QImage image((area.size() * scale).toSize().expandedTo({1, 1}),
                 QImage::Format_ARGB32_Premultiplied);
    const Colour back = level.background.value_or(Colour{40, 46, 58});
    image.fill(QColor(back.red, back.green, back.blue));
    Pictures pictures(map);
    QPainter painter(&image);
    for (const MapLayer& layer : level.layers) {
        if (!layer.visible) {
            continue;
        }
        painter.setTransform(QTransform::fromScale(scale, scale));
        painter.translate(toQt(layer.offset) - area.topLeft());
        painter.setOpacity(layer.opacity);
        if (layer.picture) {
            drawBackdrop(painter, pictures.of(*layer.picture), layer, area);
        }
        for (const MapTile& tile : layer.tiles) {
            if (!stop.stop_requested()) {
                painter.drawImage(toQt(areaOfTile(map, layer.grid, tile)), pictures.of(tile.tile));
            }
        }
        for (const MapObject& object : layer.objects) {
            drawObject(painter, pictures, object);
        }
    }
    painter.end();
    return {image, area};
}

} // namespace gantry
