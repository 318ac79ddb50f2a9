#include "editor/import/tiled/tilesets.h"

#include "editor/import/tiled/cell_data.h"
#include "editor/import/tiled/objects.h"
#include "shared/asset/image_file.h"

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

glm::dvec2 alignmentOf(Reading& reading, const Element& tileset) {
    const std::string_view alignment =
        reading.choice(tileset, "objectalignment",
                       {"unspecified", "topleft", "top", "topright", "left", "center", "right",
                        "bottomleft", "bottom", "bottomright"});
    if (alignment == "unspecified") {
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
    if (image->picture.colourKey) {
        reading.warn(tile, "The transparent colour of a single tile's image is not carried over.",
                     "Make that colour transparent in the image itself.");
    }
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
    } else if (!detail.frames.empty()) {
        reading.warn(tile,
                     fmt::format(R"(Tile {} of "{}" has no image, so its animation is left out.)",
                                 index, into.tileset.name));
    }
    MapTileData& data = into.tiles[index];
    data = {.type = classOf(tile), .properties = readProperties(reading, tile)};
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
    lose(!readProperties(reading, element).empty(), "properties of its own, which are");
    lose(!element.get("class").empty(), "a class, which is");
    lose(std::ranges::any_of(
             element.children,
             [&](const Element& tile) { return reading.number(tile, "probability", 1) != 1; }),
         "probabilities for random painting, which are");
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
        found = imageSize(embedded[file]);
    } else {
        file = linkOf(*image, "source");
        found = imageSize(readFile(file).value_or(""));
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
            std::size_t& place = table[static_cast<std::uint32_t>(first)];
            // An empty tileset takes no ids, so Tiled starts the next where it starts.
            if (place != 0 && !reading_.map.tilesets.at(place - 1).tileset.indices().empty()) {
                reading_.warn(child, fmt::format("Several tilesets start at the id {}. Its tiles "
                                                 "are taken from the last.",
                                                 first));
            }
            place = child.find("source") ? addFile(child) : add(child);
        }
    }
    return table;
}

std::size_t Tilesets::add(const Element& tileset) {
    MapTileset made{.fillsCells =
                        reading_.choice(tileset, "tilerendersize", {"tile", "grid"}) == "grid"};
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
    std::set<std::string> ids;
    for (const Element& child : tileset.children) {
        if (child.name != "tile") {
            continue;
        }
        if (ids.insert(plainNumber(child.get("id"))).second) {
            readTile(reading_, child, tileset, made);
        } else {
            reading_.warn(child,
                          fmt::format(R"(Tile {} of "{}" is given twice. The first is used.)",
                                      child.get("id"), made.tileset.name));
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
        anchors_.push_back(alignmentOf(reading_, user));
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
