#include "shared/format/tileset_file.h"

#include "shared/core/art_grid.h"
#include "shared/format/key_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace gantry {
namespace {

constexpr FileFormat tilesetFormat{"gantry-tileset", 1};

class TilesetReader {
public:
    explicit TilesetReader(KeyReader& keys) : keys_(keys) {}

    Tileset read(JsonNode& root) {
        tileset_.tileSize = keys_.pair(keys_.required(root, "tileSize", "A tileset"), 1);
        if (const JsonNode* image = root.find("image")) {
            tileset_.sheet = {.image = keys_.text(*image), .cut = tileset_.tileSize};
            keys_.required(root, "columns", "A tileset with an \"image\"");
            keys_.required(root, "count", "A tileset with an \"image\"");
        }
        root_ = &root;
        for (JsonNode& member : root.children) {
            if (!readSheetKey(member)) {
                readKey(member);
            }
        }
        return std::move(tileset_);
    }

private:
    bool readSheetKey(const JsonNode& member) {
        TileSheet& sheet = tileset_.sheet;
        if (sheet.image.empty()) {
            return false;
        }
        if (member.key == "count") {
            sheet.count = keys_.whole(member, 0, Tile::maxIndex + 1);
        } else if (member.key == "cut") {
            sheet.cut = keys_.pair(member, 1);
        } else if (member.key == "margin") {
            sheet.margin = keys_.whole(member, 0, maxPixels);
        } else if (member.key == "spacing") {
            sheet.spacing = keys_.whole(member, 0, maxPixels);
        } else {
            return member.key == "image";
        }
        return true;
    }

    void readKey(JsonNode& member) {
        if (member.key == "name") {
            tileset_.name = keys_.optionalText(member);
        } else if (member.key == "columns") {
            tileset_.columns = keys_.whole(member, 1, maxPixels);
        } else if (member.key == "offset") {
            tileset_.offset = keys_.pair(member, -maxPixels);
        } else if (member.key == "colourKey") {
            tileset_.colourKey = parseColour(keys_.text(member));
            keys_.expect(tileset_.colourKey.has_value(), member, R"(a colour such as "#ff00ff")");
        } else if (member.key == "smooth") {
            tileset_.smooth = keys_.flag(member);
        } else if (member.key == "tiles" && keys_.isList(member)) {
            std::ranges::for_each(member.children, [&](JsonNode& tile) { readTile(tile); });
        } else if (member.key == "groups" && keys_.isList(member)) {
            std::ranges::for_each(member.children, [&](JsonNode& group) { readGroup(group); });
        } else if (member.key != "tileSize") {
            keys_.keep(member, tileset_.unknown, "This tileset",
                       {"name", "tileSize", "columns", "image", "count", "cut", "margin", "spacing",
                        "offset", "colourKey", "smooth", "tiles", "groups"});
        }
    }

    void readTile(JsonNode& node) {
        if (!keys_.isObject(node, "A tile")) {
            return;
        }
        const int index = keys_.whole(keys_.required(node, "id", "A tile"), 0, Tile::maxIndex);
        if (tileset_.details.contains(index)) {
            keys_.refuse(node.offset, fmt::format("An earlier tile already has the id {}.", index),
                         "Give this one another.");
        }
        TileDetail& detail = tileset_.details[index];
        if (node.find("image")) {
            keys_.required(node, "source", "A tile with an \"image\"");
        } else if (tileset_.sheet.image.empty()) {
            if (root_->find("count")) {
                keys_.required(*root_, "image", "A tileset with a \"count\"");
            }
            keys_.required(node, "image", "A tile of a tileset with no sheet");
        }
        for (JsonNode& member : node.children) {
            if (member.key == "image") {
                detail.image = keys_.text(member);
            } else if (member.key == "source") {
                detail.source = keys_.rectangle(member);
            } else if (member.key == "offset") {
                detail.offset = keys_.pair(member, -maxPixels);
            } else if (member.key == "frames" && keys_.isList(member)) {
                detail.frames = readFrames(member);
            } else if (member.key != "id") {
                keys_.keep(member, detail.unknown, "A tile",
                           {"id", "image", "source", "offset", "frames"});
            }
        }
    }

    std::vector<TileFrame> readFrames(const JsonNode& list) {
        std::vector<TileFrame> frames;
        for (const JsonNode& frame : list.children) {
            if (!frame.isList() || frame.children.size() != 2) {
                keys_.refuse(frame.offset, "A frame must be [tile, milliseconds].");
                break;
            }
            frames.push_back(
                {keys_.whole(frame.children[0], 0, Tile::maxIndex, "A frame's tile"),
                 keys_.whole(frame.children[1], 0, maxMilliseconds, "A frame's milliseconds")});
        }
        return frames;
    }

    void readGroup(JsonNode& node) {
        if (!keys_.isObject(node, "A group")) {
            return;
        }
        TileGroup& group = tileset_.groups.emplace_back();
        for (JsonNode& member : node.children) {
            if (member.key == "name") {
                group.name = keys_.optionalText(member);
            } else if (member.key == "tiles" && keys_.isList(member)) {
                for (const JsonNode& tile : member.children) {
                    group.tiles.push_back(keys_.whole(tile, 0, Tile::maxIndex, "A group's tile"));
                }
            } else {
                keys_.keep(member, group.unknown, "A group", {"name", "tiles"});
            }
        }
    }

    KeyReader& keys_;
    const JsonNode* root_ = nullptr;
    Tileset tileset_;
};

Record detailRecord(const std::pair<const int, TileDetail>& entry) {
    const auto& [index, detail] = entry;
    Record record = detail.unknown;
    record.set("id", index);
    if (!detail.image.empty()) {
        record.set("image", detail.image);
    }
    if (const auto& source = detail.source) {
        record.set("source", toValue(*source));
    }
    if (detail.offset != PixelPair{0, 0}) {
        record.set("offset", toValue(detail.offset));
    }
    ValueList frames;
    for (const TileFrame& frame : detail.frames) {
        frames.push_back(toValue(PixelPair{frame.tile, frame.milliseconds}));
    }
    if (!frames.empty()) {
        record.set("frames", std::move(frames));
    }
    return record;
}

Record groupRecord(const TileGroup& group) {
    Record record = group.unknown;
    record.set("name", group.name);
    record.set("tiles", ValueList(group.tiles.begin(), group.tiles.end()));
    return record;
}

/// The keys that are left out when they have their default.
Record optionsOf(const Tileset& tileset) {
    Record options = tileset.unknown;
    const auto setIf = [&](bool isSet, std::string_view key, Value value) {
        if (isSet) {
            options.set(key, std::move(value));
        }
    };
    const TileSheet& sheet = tileset.sheet;
    const bool hasSheet = !sheet.image.empty();
    setIf(hasSheet, "image", sheet.image);
    setIf(hasSheet, "count", sheet.count);
    setIf(hasSheet && sheet.cut != tileset.tileSize, "cut", toValue(sheet.cut));
    setIf(sheet.margin != 0, "margin", sheet.margin);
    setIf(sheet.spacing != 0, "spacing", sheet.spacing);
    setIf(tileset.offset != PixelPair{0, 0}, "offset", toValue(tileset.offset));
    setIf(tileset.colourKey.has_value(), "colourKey",
          formatColour(tileset.colourKey.value_or(Colour{})));
    setIf(tileset.smooth, "smooth", true);
    return options;
}

} // namespace

Result<Tileset> readTileset(const SourceText& source, Problems& warnings) {
    return readKeys(source, tilesetFormat, warnings,
                    [](KeyReader& keys, JsonNode& root) { return TilesetReader(keys).read(root); });
}

std::string writeTileset(const Tileset& tileset) {
    return writeFileOf(tilesetFormat, [&](JsonWriter& writer) {
        writer.member("name", tileset.name);
        writer.member("tileSize", toValue(tileset.tileSize));
        writer.member("columns", tileset.columns);
        writer.members(optionsOf(tileset));
        if (!tileset.details.empty()) {
            writeList(writer, "tiles", tileset.details, detailRecord);
        }
        if (!tileset.groups.empty()) {
            writeList(writer, "groups", tileset.groups, groupRecord);
        }
    });
}

} // namespace gantry
