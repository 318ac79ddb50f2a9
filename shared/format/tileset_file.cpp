#include "shared/format/tileset_file.h"

#include "shared/core/art_grid.h"
#include "shared/core/text.h"
#include "shared/format/shape.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace gantry {
namespace {

constexpr FileFormat tilesetFormat{"gantry-tileset", 1};
constexpr int maxPixels = 65'536;
constexpr int maxMilliseconds = 3'600'000;

class TilesetReader {
public:
    explicit TilesetReader(Shape& shape) : shape_(shape) {}

    Tileset read(JsonNode& root) {
        shape_.takeHeader(root, tilesetFormat);
        tileset_.tileSize = wholes<2>(required(root, "tileSize", "A tileset"), 1, maxPixels);
        if (const JsonNode* image = root.find("image")) {
            tileset_.sheet = {.image = shape_.text(*image), .cut = tileset_.tileSize};
            required(root, "columns", "A tileset with an \"image\"");
            required(root, "count", "A tileset with an \"image\"");
        }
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
            sheet.count = shape_.whole(member, 0, Tile::maxIndex + 1);
        } else if (member.key == "cut") {
            sheet.cut = wholes<2>(member, 1, maxPixels);
        } else if (member.key == "margin") {
            sheet.margin = shape_.whole(member, 0, maxPixels);
        } else if (member.key == "spacing") {
            sheet.spacing = shape_.whole(member, 0, maxPixels);
        } else {
            return member.key == "image";
        }
        return true;
    }

    void readKey(JsonNode& member) {
        if (member.key == "name") {
            tileset_.name = shape_.optionalText(member);
        } else if (member.key == "columns") {
            tileset_.columns = shape_.whole(member, 1, maxPixels);
        } else if (member.key == "offset") {
            tileset_.offset = wholes<2>(member, -maxPixels, maxPixels);
        } else if (member.key == "colourKey") {
            tileset_.colourKey = parseColour(shape_.text(member));
            require(tileset_.colourKey.has_value(), member, R"(a colour such as "#ff00ff")");
        } else if (member.key == "smooth") {
            tileset_.smooth = member.value == Value(true);
            require(member.value.as<bool>() != nullptr, member, "true or false");
        } else if (member.key == "tiles" && shape_.isList(member)) {
            std::ranges::for_each(member.children, [&](JsonNode& tile) { readTile(tile); });
        } else if (member.key == "groups" && shape_.isList(member)) {
            std::ranges::for_each(member.children, [&](JsonNode& group) { readGroup(group); });
        } else if (member.key != "tileSize") {
            keep(member, tileset_.unknown, "This tileset",
                 {"name", "tileSize", "columns", "image", "count", "cut", "margin", "spacing",
                  "offset", "colourKey", "smooth", "tiles", "groups"});
        }
    }

    void readTile(JsonNode& node) {
        if (!shape_.isObject(node, "A tile")) {
            return;
        }
        const int index = shape_.whole(required(node, "id", "A tile"), 0, Tile::maxIndex);
        if (tileset_.details.contains(index)) {
            shape_.refuse(node.offset, fmt::format("An earlier tile already has the id {}.", index),
                          "Give this one another.");
        }
        TileDetail& detail = tileset_.details[index];
        if (node.find("image")) {
            required(node, "source", "A tile with an \"image\"");
        } else if (tileset_.sheet.image.empty()) {
            required(node, "image", "A tile of a tileset with no sheet");
        }
        for (JsonNode& member : node.children) {
            if (member.key == "image") {
                detail.image = shape_.text(member);
            } else if (member.key == "source") {
                const auto [x, y, width, height] = wholes<4>(member, 0, maxPixels);
                require(width > 0 && height > 0, member,
                        "[x, y, width, height], at least a pixel across");
                detail.source = PixelRect{x, y, width, height};
            } else if (member.key == "offset") {
                detail.offset = wholes<2>(member, -maxPixels, maxPixels);
            } else if (member.key == "frames" && shape_.isList(member)) {
                detail.frames = readFrames(member);
            } else if (member.key != "id") {
                keep(member, detail.unknown, "A tile",
                     {"id", "image", "source", "offset", "frames"});
            }
        }
    }

    std::vector<TileFrame> readFrames(const JsonNode& list) {
        std::vector<TileFrame> frames;
        for (const JsonNode& frame : list.children) {
            if (!frame.isList() || frame.children.size() != 2) {
                shape_.refuse(frame.offset, "A frame must be [tile, milliseconds].");
                break;
            }
            frames.push_back(
                {shape_.whole(frame.children[0], 0, Tile::maxIndex, "A frame's tile"),
                 shape_.whole(frame.children[1], 0, maxMilliseconds, "A frame's milliseconds")});
        }
        return frames;
    }

    void readGroup(JsonNode& node) {
        if (!shape_.isObject(node, "A group")) {
            return;
        }
        TileGroup& group = tileset_.groups.emplace_back();
        for (JsonNode& member : node.children) {
            if (member.key == "name") {
                group.name = shape_.optionalText(member);
            } else if (member.key == "tiles" && shape_.isList(member)) {
                for (const JsonNode& tile : member.children) {
                    group.tiles.push_back(shape_.whole(tile, 0, Tile::maxIndex, "A group's tile"));
                }
            } else {
                keep(member, group.unknown, "A group", {"name", "tiles"});
            }
        }
    }

    template <std::size_t Count>
    std::array<int, Count> wholes(const JsonNode& node, int min, int max) {
        std::array<int, Count> numbers{};
        require(node.isList() && node.children.size() == Count, node,
                fmt::format("a list of {} whole numbers", Count));
        for (std::size_t place = 0; place < Count && !shape_.failure(); ++place) {
            numbers[place] = shape_.whole(node.children[place], min, max,
                                          fmt::format("Each number of \"{}\"", node.key));
        }
        return numbers;
    }

    /// Gives `object` itself where the key is missing.
    const JsonNode& required(const JsonNode& object, std::string_view key, std::string_view owner) {
        const JsonNode* member = object.find(key);
        if (!member) {
            shape_.refuse(object.offset, fmt::format("{} needs \"{}\".", owner, key));
        }
        return member ? *member : object;
    }

    void require(bool holds, const JsonNode& member, std::string_view wanted) {
        if (!holds) {
            shape_.refuse(member.offset, fmt::format("\"{}\" must be {}.", member.key, wanted));
        }
    }

    void keep(JsonNode& member, Record& unknown, std::string_view owner,
              std::vector<std::string> known) {
        std::erase(known, member.key);
        shape_.warn(
            member.keyOffset,
            fmt::format("{} has no key \"{}\"; it is kept but does nothing.", owner, member.key),
            didYouMean(member.key, known));
        unknown.set(member.key, member.takeValue());
    }

    Shape& shape_;
    Tileset tileset_;
};

Value toValue(PixelPair pair) {
    return ValueList{pair[0], pair[1]};
}

Record toRecord(int index, const TileDetail& detail) {
    Record record = detail.unknown;
    record.set("id", index);
    if (!detail.image.empty()) {
        record.set("image", detail.image);
    }
    if (const auto& source = detail.source) {
        record.set("source", ValueList{source->x, source->y, source->width, source->height});
    }
    if (detail.offset != PixelPair{0, 0}) {
        record.set("offset", toValue(detail.offset));
    }
    ValueList frames;
    for (const TileFrame& frame : detail.frames) {
        frames.push_back(toValue({frame.tile, frame.milliseconds}));
    }
    if (!frames.empty()) {
        record.set("frames", std::move(frames));
    }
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
    auto root = readJson(source);
    if (!root) {
        return fail(root.error());
    }
    Shape shape(source);
    Tileset tileset = TilesetReader(shape).read(*root);
    warnings.insert(warnings.end(), shape.warnings().begin(), shape.warnings().end());
    return shape.result(std::move(tileset));
}

std::string writeTileset(const Tileset& tileset) {
    JsonWriter writer;
    writer.openObject();
    writeHeader(writer, tilesetFormat);
    writer.member("name", tileset.name);
    writer.member("tileSize", toValue(tileset.tileSize));
    writer.member("columns", tileset.columns);
    writer.members(optionsOf(tileset));
    if (!tileset.details.empty()) {
        writer.openList("tiles");
        for (const auto& [index, detail] : tileset.details) {
            writer.item(toRecord(index, detail));
        }
        writer.close();
    }
    if (!tileset.groups.empty()) {
        writer.openList("groups");
        for (const TileGroup& group : tileset.groups) {
            Record record = group.unknown;
            record.set("name", group.name);
            record.set("tiles", ValueList(group.tiles.begin(), group.tiles.end()));
            writer.item(std::move(record));
        }
        writer.close();
    }
    writer.close();
    return std::move(writer).finish();
}

} // namespace gantry
