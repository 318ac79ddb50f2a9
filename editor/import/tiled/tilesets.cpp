#include "editor/import/tiled/tilesets.h"

#include "editor/import/tiled/cell_data.h"
#include "editor/import/tiled/objects.h"

#include <QImageReader>

#include <fmt/format.h>

#include <algorithm>

namespace gantry::tiled {
namespace {

/// The four bits above these are flips, of which the lowest is for hexagons.
constexpr std::uint32_t idBits = 0x0fff'ffffU;
constexpr int maxMilliseconds = 3'600'000;

int pixels(Reading& reading, const Element& element, std::string_view name, int otherwise = 0) {
    return reading.whole(element, name, otherwise, 0, maxTilePixels);
}

glm::dvec2 anchorNamed(const std::string& alignment) {
    if (alignment.empty() || alignment == "unspecified") {
        return {0, 1};
    }
    const auto between = [&](std::string_view low, std::string_view high) {
        if (alignment.find(low) != std::string::npos) {
            return 0.0;
        }
        return alignment.find(high) != std::string::npos ? 1.0 : 0.5;
    };
    return {between("left", "right"), between("top", "bottom")};
}

/// As in Tiled, the image decides how many tiles there are. Without one, the tileset's word holds.
void cutSheet(Reading& reading, const Element& element, const Image& image, Tileset& tileset) {
    TileSheet& sheet = tileset.sheet;
    sheet = {.image = image.picture.image.string(),
             .cut = {pixels(reading, element, "tilewidth"), pixels(reading, element, "tileheight")},
             .margin = pixels(reading, element, "margin"),
             .spacing = pixels(reading, element, "spacing")};
    tileset.colourKey = image.picture.colourKey;
    if (std::ranges::min(sheet.cut) == 0) {
        reading.refuse(element, fmt::format("The tileset \"{}\" has no tile size.", tileset.name),
                       "Give it a tilewidth and a tileheight.");
    } else if (std::ranges::min(image.size) == 0) {
        sheet.count = reading.whole(element, "tilecount", 0, 0, Tile::maxIndex + 1);
    } else if (const auto cut = cutTileset(image.picture.image.filename().string(), image.size,
                                           sheet.cut, sheet.margin, sheet.spacing)) {
        sheet.count = cut->sheet.count;
        tileset.columns = cut->columns;
    } else {
        reading.warn(element, cut.error().message, cut.error().remedy);
    }
}

void readOwnPicture(Reading& reading, const Element& tile, const Element& owner,
                    TileDetail& detail) {
    const auto image = readImage(reading, tile.child("image"));
    if (!image) {
        return;
    }
    const auto side = [&](std::string_view name, int whole, std::string_view usual) {
        const int given = pixels(reading, tile, name);
        return std::max(given > 0 ? given : (whole > 0 ? whole : pixels(reading, owner, usual)), 1);
    };
    detail.image = image->picture.image.string();
    detail.source = PixelRect{pixels(reading, tile, "x"), pixels(reading, tile, "y"),
                              side("width", image->size[0], "tilewidth"),
                              side("height", image->size[1], "tileheight")};
}

void readTile(Reading& reading, const Element& tile, const Element& owner, MapTileset& into) {
    const int index = reading.whole(tile, "id", 0, 0, Tile::maxIndex);
    TileDetail detail;
    readOwnPicture(reading, tile, owner, detail);
    if (const Element* animation = tile.child("animation")) {
        for (const Element& frame : animation->children) {
            detail.frames.push_back({reading.whole(frame, "tileid", 0, 0, Tile::maxIndex),
                                     reading.whole(frame, "duration", 0, 0, maxMilliseconds)});
        }
    }
    if (detail.source || (!detail.frames.empty() && !into.tileset.sheet.image.empty())) {
        into.tileset.details[index] = std::move(detail);
    }
    // Old JSON describes a tile in two places.
    MapTileData& data = into.tiles[index];
    data.type = data.type.empty() ? classOf(tile) : data.type;
    for (const auto& [name, value] : readProperties(tile)) {
        data.properties.set(name, value);
    }
    if (const Element* group = tile.child("objectgroup")) {
        for (const Element& shape : group->children) {
            if (shape.name == "object") {
                data.shapes.push_back(readShape(reading, shape));
            }
        }
    }
}

void listLosses(Reading& reading, const Element& element, const MapTileset& made) {
    const auto lose = [&](bool isLost, std::string_view what) {
        if (isLost) {
            reading.warn(element, fmt::format("The tileset \"{}\" has {} not carried over.",
                                              made.tileset.name, what));
        }
    };
    lose(element.child("wangsets") || element.child("terraintypes") || element.child("terrains"),
         "terrain sets, which are");
    lose(!readProperties(element).empty(), "properties of its own, which are");
    lose(element.get("fillmode") == "preserve-aspect-fit", "a fill mode, which is");
}

} // namespace

std::optional<Image> readImage(Reading& reading, const Element* image) {
    const Element* data = image ? image->child("data") : nullptr;
    if (!image || (image->get("source").empty() && !data)) {
        return std::nullopt;
    }
    Image read{.picture = {.colourKey = reading.colour(*image, "trans")},
               .size = {pixels(reading, *image, "width"), pixels(reading, *image, "height")}};
    Path& file = read.picture.image;
    QSize found;
    if (data) {
        auto& embedded = reading.map.embeddedImages;
        file = fmt::format("{}/{}-{}.png", image->file->string(), image->file->stem().string(),
                           embedded.size() + 1);
        embedded[file] = decodeBase64(data->text).value_or("");
        found = QImage::fromData(QByteArrayView(embedded[file])).size();
    } else {
        file = linkOf(*image, "source");
        std::error_code error;
        if (is_regular_file(file, error)) {
            QImageReader reader(QString::fromStdString(file.string()));
            reader.setDecideFormatFromContent(true);
            found = reader.size();
        }
    }
    if (!found.isEmpty()) {
        read.size = {found.width(), found.height()};
    }
    if (std::ranges::min(read.size) > 0) {
        read.picture.source = PixelRect{0, 0, read.size[0], read.size[1]};
    }
    return read;
}

GidTable Tilesets::tableOf(const Element& owner) {
    GidTable table;
    for (const Element& child : owner.children) {
        if (child.name == "tileset" && !reading_.failure()) {
            const int first = reading_.whole(child, "firstgid", 1, 1, idBits);
            table[static_cast<std::uint32_t>(first)] =
                child.find("source") ? addFile(child) : add(child);
        }
    }
    return table;
}

std::size_t Tilesets::add(const Element& tileset) {
    MapTileset made{.fillsCells = tileset.get("tilerendersize") == "grid"};
    made.tileset.name = tileset.get("name");
    if (made.tileset.name.empty()) {
        made.tileset.name = tileset.file->stem().string();
    }
    if (const int columns = pixels(reading_, tileset, "columns"); columns > 0) {
        made.tileset.columns = columns;
    }
    if (const Element* offset = tileset.child("tileoffset")) {
        made.tileset.offset = {reading_.whole(*offset, "x", 0, -maxTilePixels, maxTilePixels),
                               reading_.whole(*offset, "y", 0, -maxTilePixels, maxTilePixels)};
    }
    if (const auto image = readImage(reading_, tileset.child("image"))) {
        cutSheet(reading_, tileset, *image, made.tileset);
    }
    for (const Element& child : tileset.children) {
        if (child.name == "tile") {
            readTile(reading_, child, tileset, made);
        }
    }
    listLosses(reading_, tileset, made);
    return append(std::move(made), tileset);
}

std::size_t Tilesets::addFile(const Element& link) {
    const Path file = linkOf(link, "source");
    if (!files_.contains(file)) {
        const auto root = reading_.load(link, file, "tileset");
        files_[file] =
            root ? add(*root) : append({.tileset = {.name = file.stem().string()}}, link);
    }
    return files_.at(file);
}

std::size_t Tilesets::append(MapTileset tileset, const Element& user) {
    std::vector<MapTileset>& all = reading_.map.tilesets;
    if (all.size() == Tile::maxTilesets) {
        reading_.refuse(
            user, fmt::format("The map has more than the limit of {} tilesets.", Tile::maxTilesets),
            "Remove those that it does not use.");
    } else {
        all.push_back(std::move(tileset));
        anchors_.push_back(anchorNamed(user.get("objectalignment")));
    }
    return all.size();
}

Tile Tilesets::tileOf(std::uint32_t gid, const GidTable& table, const Element& user) {
    const std::uint32_t id = gid & idBits;
    if (id == 0) {
        return {};
    }
    auto entry = table.upper_bound(id);
    const bool isStray = entry == table.begin();
    if (isStray && strays_ == 0) {
        strays_ = append({.tileset = {.name = "missing"}}, user);
    }
    const std::size_t place = isStray ? strays_ : (--entry)->second;
    const std::uint32_t index = id - (isStray ? 1 : entry->first);
    if (index > Tile::maxIndex) {
        reading_.refuse(user,
                        fmt::format("The tile {} lies beyond the limit of {} tiles in a tileset.",
                                    id, Tile::maxIndex + 1),
                        "The map may be damaged. Restore it from a copy.");
    }
    return {.tileset = static_cast<std::uint8_t>(place),
            .index = index & Tile::maxIndex,
            .flipDiagonal = ((gid >> 29U) & 1U) != 0,
            .flipX = (gid >> 31U) != 0,
            .flipY = ((gid >> 30U) & 1U) != 0};
}

} // namespace gantry::tiled
