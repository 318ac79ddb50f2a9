#include "editor/import/map/map_files.h"

#include "shared/asset/image_file.h"
#include "shared/asset/tile_image.h"
#include "shared/core/hash.h"
#include "shared/core/text.h"
#include "shared/format/sheet_file.h"
#include "shared/format/tileset_file.h"

#include <QPainter>

#include <fmt/format.h>

#include <algorithm>

namespace gantry {
namespace {

std::string recordedHashOf(std::string_view bytes) {
    Hasher hasher;
    hasher.addText(bytes);
    return formatHex(hasher.result());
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
        if (const std::size_t strays = images_.tilesBeyondImage(made); strays > 0) {
            import_.warn(map_.file,
                         fmt::format("The tileset \"{}\" has {} beyond the edge of its image.",
                                     made.name, counted(strays, "tile")),
                         "Put the larger image back, or save the map again, and import again.");
        }
        if (!made.sheet.image.empty()) {
            made.sheet.image = copy(made.sheet.image, farCornerOfSheet(made), "images");
        }
        for (auto& [index, detail] : made.details) {
            if (!detail.image.empty()) {
                detail.image = copy(detail.image, farCornerOf(detail.source),
                                    "images/" + safeFileName(made.name));
            }
        }
        return writeTileset(made);
    });
}

std::string MapFiles::tileset(const MapPicture& picture) {
    const std::string image = lookOf(picture, false).asset;
    return put("tileset of " + image, "tilesets/" + stemOf(image) + ".tileset.json", [&] {
        const PixelRect source = images_.sourceOf(picture);
        const PixelPair size{source.width, source.height};
        return writeTileset(
            {.name = stemOf(image), .tileSize = size, .columns = 1, .sheet = {image, 1, size}});
    });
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
    const PixelRect source = images_.sourceOf(picture);
    const auto [x, y, width, height] = source;
    const double aspect = static_cast<double>(width) / height;
    const QSize whole = images_.load(picture.image, {}).pixels.size();
    if (whole == QSize(width, height) && !picture.colourKey && !isTransposed) {
        return {copy(picture.image, {}, "images"), aspect};
    }
    const std::string part =
        fmt::format("{}-{}-{}x{}{}", x, y, width, height, isTransposed ? "d" : "");
    const std::string key = fmt::format("{} {} {}", keyOf(picture.image), part,
                                        picture.colourKey ? formatColour(*picture.colourKey) : "");
    return {put(key, fmt::format("images/{}/{}.png", stemOf(picture.image), part),
                [&] {
                    return encodePng(
                        withFlips(images_.cut(picture), {.flipDiagonal = isTransposed}));
                }),
            isTransposed ? 1 / aspect : aspect};
}

ObjectLook MapFiles::animatedLook(const Tileset& tileset, Tile tile) {
    const int index = tile.index;
    const std::vector<TileFrame>& frames = tileset.details.at(index).frames;
    const PixelRect first = images_.sourceOf(pictureOf(tileset, frames.front().tile));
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
                              images_.cut(pictureOf(tileset, frames[place].tile)));
        }
        painter.end();
        return encodePng(all);
    });
    return {put(key, name + ".sheet.json", [&] { return writeSheet(sheet); }),
            static_cast<double>(first.width) / first.height};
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
        images_.countBytes(bytes->size());
        return std::move(*bytes);
    });
}

std::string MapFiles::copy(const Path& image, PixelPair corner, const std::string& folder) {
    const MapImages::Loaded& loaded = images_.load(image, corner);
    const bool isKept = !loaded.bytes.empty();
    if (isKept && isInside(image, request_.project.root)) {
        return request_.project.referenceTo(image);
    }
    return put(
        keyOf(image),
        fmt::format("{}/{}{}", folder, stemOf(image), isKept ? image.extension().string() : ".png"),
        [&] { return isKept ? loaded.bytes : encodePng(loaded.pixels); });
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
    const std::string hash = recordedHashOf(file.bytes);
    const Project& project = request_.project;
    if (const auto earlier = record_.files.find(key); earlier != record_.files.end()) {
        const RecordedFile& was = earlier->second;
        const auto held = readFile(project.root / was.path);
        const std::string heldHash = held ? recordedHashOf(*held) : was.hash;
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
