#include "editor/import/map/map_files.h"

#include "editor/import/linked_file.h"
#include "editor/import/map/map_geometry.h"
#include "editor/import/sprite/sprite_source.h"
#include "shared/asset/image_file.h"
#include "shared/asset/tile_image.h"
#include "shared/core/hash.h"
#include "shared/core/text.h"
#include "shared/format/sheet_file.h"
#include "shared/format/tileset_file.h"

#include <QBuffer>
#include <QPainter>

#include <fmt/format.h>

#include <algorithm>

namespace gantry {
namespace {

constexpr std::size_t maxLoadedBytes = std::size_t{2} << 30U;
constexpr int maxPlaceholderSide = 4096;

std::string hashOf(std::string_view bytes) {
    Hasher hasher;
    hasher.addText(bytes);
    return formatHex(hasher.result());
}

std::string encoded(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data().toStdString();
}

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

PixelPair cornerOf(const std::optional<PixelRect>& source) {
    return source ? PixelPair{source->x + source->width, source->y + source->height}
                  : PixelPair{64, 64};
}

PixelPair cornerOfSheet(const Tileset& tileset) {
    const auto reach = [&](int index) {
        const auto picture = tileset.picture(index);
        return cornerOf(picture ? std::optional(picture->source) : std::nullopt);
    };
    return {reach(std::min(tileset.columns, tileset.sheet.count) - 1)[0],
            reach(tileset.sheet.count - 1)[1]};
}

/// `corner`, or further where a tile of any of the map's tilesets reaches further into `image`.
PixelPair cornerOfUses(const SourceMap& map, const std::string& image, PixelPair corner) {
    const auto reach = [&](PixelPair other) {
        corner = {std::max(corner[0], other[0]), std::max(corner[1], other[1])};
    };
    for (const MapTileset& source : map.tilesets) {
        const Tileset& tileset = source.tileset;
        if (tileset.sheet.image == image && tileset.sheet.count > 0) {
            reach(cornerOfSheet(tileset));
        }
        for (const auto& [index, detail] : tileset.details) {
            const std::string& own = detail.image.empty() ? tileset.sheet.image : detail.image;
            if (detail.source && own == image) {
                reach(cornerOf(detail.source));
            }
        }
    }
    return corner;
}

/// With no image where the tileset lacks the tile.
MapPicture pictureOf(const Tileset& tileset, int index) {
    const auto picture = tileset.picture(index);
    return picture ? MapPicture{picture->image, picture->source, tileset.colourKey} : MapPicture{};
}

std::string stemOf(const Path& image) {
    return image.empty() ? "missing" : safeFileName(image.stem().string());
}

/// The size of its tiles, if they all have the same.
std::optional<PixelPair> commonSize(const Tileset& tileset) {
    std::optional<PixelPair> size;
    if (tileset.sheet.count > 0) {
        size = tileset.sheet.cut;
    }
    for (const auto& [index, detail] : tileset.details) {
        if (const auto& source = detail.source) {
            const PixelPair own{source->width, source->height};
            if (size.value_or(own) != own) {
                return std::nullopt;
            }
            size = own;
        }
    }
    return size;
}

} // namespace

std::string MapFiles::tileset(std::size_t place, PixelPair grid) {
    const MapTileset& source = map_.tilesets.at(place - 1);
    tilesets_.insert(place);
    const auto isNamesake = [&](const MapTileset& other) {
        return other.tileset.name == source.tileset.name;
    };
    const auto namesakes = std::ranges::count_if(std::span(map_.tilesets).first(place), isNamesake);
    std::string name = safeFileName(source.tileset.name);
    if (grid != map_.grid) {
        name += fmt::format("-{}x{}", grid[0], grid[1]);
    }
    const std::string key =
        fmt::format("tileset {} {}x{} {}", source.tileset.name, grid[0], grid[1], namesakes);
    return put(key, "tilesets/" + name + ".tileset.json", [&] {
        Tileset made = source.tileset;
        const auto common = commonSize(made);
        made.tileSize = source.fillsCells ? common.value_or(grid) : grid;
        if (source.fillsCells && !common) {
            import_.warn(map_.file, fmt::format("The tiles of \"{}\" keep their own sizes, instead "
                                                "of being stretched to the grid.",
                                                made.name));
        }
        if (const std::size_t strays = tilesBeyondImage(made); strays > 0) {
            import_.warn(map_.file,
                         fmt::format("The tileset \"{}\" has {} beyond the edge of its image.",
                                     made.name, counted(strays, "tile")),
                         "Put the larger image back, or save the map again, and import again.");
        }
        if (!made.sheet.image.empty()) {
            made.sheet.image = copy(made.sheet.image, cornerOfSheet(made), "images");
        }
        for (auto& [index, detail] : made.details) {
            if (!detail.image.empty()) {
                detail.image = copy(detail.image, cornerOf(detail.source),
                                    "images/" + safeFileName(made.name));
            }
        }
        return writeTileset(made);
    });
}

std::size_t MapFiles::tilesBeyondImage(const Tileset& tileset) {
    std::size_t strays = 0;
    std::string_view image;
    const QImage* pixels = nullptr;
    for (const int index : tileset.indices()) {
        const TilePicture picture = tileset.picture(index).value_or(TilePicture{});
        const auto [right, bottom] = cornerOf(picture.source);
        if (!pixels || picture.image != image) {
            image = picture.image;
            pixels = &load(image, {right, bottom}).pixels;
        }
        strays += right > pixels->width() || bottom > pixels->height() ? 1 : 0;
    }
    return strays;
}

std::string MapFiles::tileset(const MapPicture& picture) {
    const std::string image = lookOf(picture, false).asset;
    return put("tileset of " + image, "tilesets/" + stemOf(image) + ".tileset.json", [&] {
        const PixelRect source = sourceOf(picture);
        const PixelPair size{source.width, source.height};
        return writeTileset(
            {.name = stemOf(image), .tileSize = size, .columns = 1, .sheet = {image, 1, size}});
    });
}

PixelRect MapFiles::sourceOf(const MapPicture& picture) {
    const QImage& whole = load(picture.image, cornerOf(picture.source)).pixels;
    const PixelRect given = picture.source.value_or(PixelRect{0, 0, whole.width(), whole.height()});
    const QRect inside = QRect(given.x, given.y, given.width, given.height) & whole.rect();
    return {inside.x(), inside.y(), std::max(inside.width(), 1), std::max(inside.height(), 1)};
}

std::optional<ObjectLook> MapFiles::lookOf(const MapObject& object) {
    if (object.tile) {
        const Tileset& tileset = map_.tilesets.at(object.tile.tileset - 1U).tileset;
        return tileset.isAnimated(object.tile.index)
                   ? animatedLook(tileset, object.tile)
                   : lookOf(pictureOf(tileset, object.tile.index), object.tile.flipDiagonal);
    }
    return object.picture ? std::optional(lookOf(*object.picture, false)) : std::nullopt;
}

ObjectLook MapFiles::lookOf(const MapPicture& picture, bool isTransposed) {
    const PixelRect source = sourceOf(picture);
    const auto [x, y, width, height] = source;
    const double aspect = static_cast<double>(width) / height;
    const QSize whole = load(picture.image, {}).pixels.size();
    if (whole == QSize(width, height) && !picture.colourKey && !isTransposed) {
        return {copy(picture.image, {}, "images"), aspect};
    }
    const std::string part =
        fmt::format("{}-{}-{}x{}{}", x, y, width, height, isTransposed ? "d" : "");
    const std::string key = fmt::format("{} {} {}", keyOf(picture.image), part,
                                        picture.colourKey ? formatColour(*picture.colourKey) : "");
    return {put(key, fmt::format("images/{}/{}.png", stemOf(picture.image), part),
                [&] { return encoded(withFlips(cut(picture), {.flipDiagonal = isTransposed})); }),
            isTransposed ? 1 / aspect : aspect};
}

ObjectLook MapFiles::animatedLook(const Tileset& tileset, Tile tile) {
    const int index = tile.index;
    const std::vector<TileFrame>& frames = tileset.details.at(index).frames;
    const PixelRect first = sourceOf(pictureOf(tileset, frames.front().tile));
    const int columns = std::min(static_cast<int>(frames.size()), maxImageSide / first.width);
    const int rows = (static_cast<int>(frames.size()) + columns - 1) / columns;
    if (rows > maxImageSide / first.height || frames.size() > SpriteSheet::maxFrames) {
        import_.warn(map_.file, fmt::format("Tile {} of \"{}\" has too many frames for an object, "
                                            "which shows only the first.",
                                            index, tileset.name));
        return lookOf(pictureOf(tileset, frames.front().tile), false);
    }
    const std::string name = fmt::format("images/{}/tile-{}", safeFileName(tileset.name), index);
    const std::string key = fmt::format("{} {}", name, keyOf(pictureOf(tileset, index).image));
    SpriteSheet sheet{.name = tileset.name, .frameSize = {first.width, first.height}};
    for (int place = 0; const TileFrame& frame : frames) {
        sheet.frames.push_back(
            {.source = {place % columns * first.width, place / columns * first.height, first.width,
                        first.height},
             .milliseconds = std::max(frame.milliseconds, 1)});
        ++place;
    }
    sheet.image = put(key + " frames", name + ".png", [&] {
        QImage all(columns * first.width, rows * first.height, QImage::Format_ARGB32);
        all.fill(0);
        QPainter painter(&all);
        for (std::size_t place = 0; place < frames.size(); ++place) {
            const auto [x, y, width, height] = sheet.frames[place].source;
            painter.drawImage(QRect(x, y, width, height),
                              cut(pictureOf(tileset, frames[place].tile)));
        }
        painter.end();
        return encoded(all);
    });
    return {put(key, name + ".sheet.json", [&] { return writeSheet(sheet); }),
            static_cast<double>(first.width) / first.height};
}

QImage MapFiles::cut(const MapPicture& picture) {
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

const MapFiles::Loaded& MapFiles::load(const Path& image, PixelPair corner) {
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

void MapFiles::countBytes(std::size_t bytes) {
    loadedBytes_ += bytes;
    if (loadedBytes_ > maxLoadedBytes && !failure_) {
        failure_ =
            Problem{.message = "The map's images and sounds take more than the limit of 2 GiB.",
                    .remedy = "Remove the tilesets that it does not use.",
                    .file = map_.file.string()};
    }
}

void MapFiles::listOutsiders() {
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

std::string MapFiles::copyWhole(const Path& file, const std::string& folder) {
    const std::string path =
        fmt::format("{}/{}{}", folder, stemOf(file), file.extension().string());
    return put(keyOf(file), path, [&] {
        auto bytes = readFile(file);
        if (!bytes) {
            failure_ = bytes.error();
            return std::string();
        }
        countBytes(bytes->size());
        return std::move(*bytes);
    });
}

std::string MapFiles::copy(const Path& image, PixelPair corner, const std::string& folder) {
    const Loaded& loaded = load(image, corner);
    const bool isKept = !loaded.bytes.empty();
    if (isKept && isInside(image, request_.project.root)) {
        return request_.project.referenceTo(image);
    }
    return put(
        keyOf(image),
        fmt::format("{}/{}{}", folder, stemOf(image), isKept ? image.extension().string() : ".png"),
        [&] { return isKept ? loaded.bytes : encoded(loaded.pixels); });
}

std::string MapFiles::keyOf(const Path& image) const {
    return image.lexically_relative(map_.file.parent_path().lexically_normal()).string();
}

std::string MapFiles::put(const std::string& key, const std::string& path,
                          const std::function<std::string()>& bytes) {
    if (const auto known = placed_.find(key); known != placed_.end()) {
        return known->second;
    }
    if (const auto going = request_.reach("Preparing " + path, 0.5); !going && !failure_) {
        failure_ = going.error();
    }
    if (failure_) {
        return path;
    }
    ImportedFile file{.path = path, .bytes = bytes()};
    const std::string hash = hashOf(file.bytes);
    const Project& project = request_.project;
    if (const auto earlier = record_.files.find(key); earlier != record_.files.end()) {
        const RecordedFile& was = earlier->second;
        const auto held = readFile(project.root / was.path);
        const std::string heldHash = held ? hashOf(*held) : was.hash;
        if (heldHash != was.hash && heldHash != hash) {
            if (hash != was.hash) {
                import_.warn(project.root / was.path,
                             "This has changed both in the project and at its source. The "
                             "project's is kept.",
                             "To take the source's, delete this file and import again.");
            }
            return placed_[key] = was.path;
        }
        file.path = was.path;
        file.replaces = true;
    }
    const bool wasOurs = file.replaces;
    const std::string placed = import_.add(project, std::move(file));
    // A file that merely has the same content is someone else's, and is never replaced.
    if (std::error_code error; wasOurs || !exists(project.root / placed, error)) {
        record_.files[key] = {placed, hash};
    }
    return placed_[key] = placed;
}

} // namespace gantry
