#include "editor/import/map/map_images.h"

#include "editor/import/linked_file.h"
#include "editor/import/sprite/sprite_source.h"
#include "shared/asset/image_file.h"
#include "shared/asset/tile_image.h"
#include "shared/core/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace gantry {
namespace {

constexpr std::size_t maxLoadedBytes = std::size_t{2} << 30U;
constexpr int maxPlaceholderSide = 4096;

/// With a bit for each pixel, as a small map can ask for many large ones.
QImage placeholder(PixelPair size) {
    const QImage check = missingTileImage()
                             .convertToFormat(QImage::Format_RGB32)
                             .convertToFormat(QImage::Format_Indexed8);
    const QImage bits = check.convertToFormat(QImage::Format_Mono, check.colorTable());
    QImage image(std::clamp(size[0], 1, maxPlaceholderSide),
                 std::clamp(size[1], 1, maxPlaceholderSide), QImage::Format_Mono);
    image.setColorTable(bits.colorTable());
    for (int y = 0; y < image.height(); ++y) {
        const std::span from(bits.constScanLine(y % bits.height()), bits.width() / 8);
        const std::span row(image.scanLine(y), image.bytesPerLine());
        for (std::size_t at = 0; at < row.size(); ++at) {
            row[at] = from[at % from.size()];
        }
    }
    return image;
}

/// `corner`, or further where a tile of any of the map's tilesets reaches further into `image`.
PixelPair cornerOfUses(const SourceMap& map, const std::string& image, PixelPair corner) {
    const auto reach = [&](PixelPair other) {
        corner = {std::max(corner[0], other[0]), std::max(corner[1], other[1])};
    };
    for (const MapTileset& source : map.tilesets) {
        const Tileset& tileset = source.tileset;
        if (tileset.sheet.image == image && tileset.sheet.count > 0) {
            reach(farCornerOfSheet(tileset));
        }
        for (const auto& [index, detail] : tileset.details) {
            const std::string& own = detail.image.empty() ? tileset.sheet.image : detail.image;
            if (detail.source && own == image) {
                reach(farCornerOf(detail.source));
            }
        }
    }
    return corner;
}

} // namespace

PixelPair farCornerOf(const std::optional<PixelRect>& source) {
    return source ? PixelPair{source->x + source->width, source->y + source->height}
                  : PixelPair{64, 64};
}

PixelPair farCornerOfSheet(const Tileset& tileset) {
    const auto reach = [&](int index) {
        const auto picture = tileset.picture(index);
        return farCornerOf(picture ? std::optional(picture->source) : std::nullopt);
    };
    return {reach(std::min(tileset.columns, tileset.sheet.count) - 1)[0],
            reach(tileset.sheet.count - 1)[1]};
}

const MapImages::Loaded& MapImages::load(const Path& image, PixelPair corner) {
    const auto [entry, isNew] = loaded_.try_emplace(image);
    Loaded& loaded = entry->second;
    if (!isNew) {
        return loaded;
    }
    const std::string name = image.filename().string();
    const auto embedded = map_.embeddedImages.find(image);
    const bool isEmbedded = embedded != map_.embeddedImages.end();
    std::error_code error;
    if (!failure_ && (isEmbedded || exists(image, error))) {
        auto bytes = isEmbedded ? embedded->second : readFile(image);
        // A file is read as a sprite's would be, which also refuses a JPEG that is cut short.
        auto pixels = bytes.and_then([&](const std::string& read) {
            return isEmbedded ? decodeImage(read, name)
                              : readSpriteSource(image).map(
                                    [](const SpriteSource& source) { return source.image; });
        });
        if (pixels) {
            const bool isKept = !isEmbedded && isAssetOfKind(image, AssetKind::Image);
            if (!isEmbedded && !cameWith(map_.file, image) &&
                !isInside(image, request_.project.root)) {
                outsiders_.insert(weakly_canonical(image, error));
            }
            loaded = {std::move(*pixels), isKept ? std::move(*bytes) : std::string()};
        } else {
            failure_ = pixels.error();
            failure_->file = image.string();
        }
    } else if (!image.empty()) {
        import_.warn(
            map_.file,
            fmt::format("The image \"{}\" is missing, so a placeholder stands in for it.", name),
            fmt::format("Put it at {}, and import again.", image.string()));
    }
    if (loaded.pixels.isNull()) {
        loaded.pixels =
            placeholder(failure_ ? PixelPair{1, 1} : cornerOfUses(map_, image.string(), corner));
    }
    countBytes(static_cast<std::size_t>(loaded.pixels.sizeInBytes()) + loaded.bytes.size());
    return loaded;
}

PixelRect MapImages::sourceOf(const MapPicture& picture) {
    const QImage& whole = load(picture.image, farCornerOf(picture.source)).pixels;
    const PixelRect given = picture.source.value_or(PixelRect{0, 0, whole.width(), whole.height()});
    const QRect inside = QRect(given.x, given.y, given.width, given.height) & whole.rect();
    return {inside.x(), inside.y(), std::max(inside.width(), 1), std::max(inside.height(), 1)};
}

QImage MapImages::cut(const MapPicture& picture) {
    const auto [x, y, width, height] = sourceOf(picture);
    QImage part = load(picture.image, {})
                      .pixels.copy(x, y, width, height)
                      .convertToFormat(QImage::Format_ARGB32);
    if (const auto& key = picture.colourKey) {
        const std::span pixels(reinterpret_cast<QRgb*>(part.bits()),
                               static_cast<std::size_t>(width) * height);
        std::ranges::replace(pixels, qRgb(key->red, key->green, key->blue), QRgb{0});
    }
    return part;
}

std::size_t MapImages::tilesBeyondImage(const Tileset& tileset) {
    std::size_t strays = 0;
    std::string_view image;
    const QImage* pixels = nullptr;
    for (const int index : tileset.indices()) {
        const TilePicture picture = tileset.picture(index).value_or(TilePicture{});
        const auto [right, bottom] = farCornerOf(picture.source);
        if (!pixels || picture.image != image) {
            image = picture.image;
            pixels = &load(image, {right, bottom}).pixels;
        }
        strays += right > pixels->width() || bottom > pixels->height() ? 1 : 0;
    }
    return strays;
}

void MapImages::countBytes(std::size_t bytes) {
    loadedBytes_ += bytes;
    if (loadedBytes_ > maxLoadedBytes && !failure_) {
        failure_ =
            Problem{.message = "The map's images and sounds take more than the limit of 2 GiB.",
                    .remedy = "Remove the tilesets that it does not use.",
                    .file = map_.file.string()};
    }
}

void MapImages::listOutsiders() {
    std::map<Path, std::vector<std::string>> byFolder;
    for (const Path& image : outsiders_) {
        byFolder[image.parent_path()].push_back('"' + image.filename().string() + '"');
    }
    for (const auto& [folder, names] : byFolder) {
        import_.warn(map_.file,
                     fmt::format("The map uses {} from outside its own folder, in {}: {}.",
                                 counted(names.size(), "image"), folder.string(),
                                 fmt::join(names, ", ")),
                     "Copies are now in the project, and ship with it. If the map is someone "
                     "else's, check that none is private.");
    }
}

} // namespace gantry
