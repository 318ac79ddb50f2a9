#include "shared/format/sheet_file.h"

#include "shared/core/text.h"
#include "shared/format/key_reader.h"

#include <fmt/format.h>

#include <utility>

namespace gantry {
namespace {

constexpr FileFormat sheetFormat{"gantry-sheet", 1};

SheetFrame readFrame(KeyReader& keys, JsonNode& node) {
    SheetFrame frame;
    if (!keys.isObject(node, "A frame")) {
        return frame;
    }
    frame.source = keys.rectangle(keys.required(node, "source", "A frame"));
    for (JsonNode& member : node.children) {
        if (member.key == "offset") {
            frame.offset = keys.pair(member, -maxPixels);
        } else if (member.key == "milliseconds") {
            frame.milliseconds = keys.whole(member, 1, maxMilliseconds);
        } else if (member.key == "turned") {
            frame.turned = keys.flag(member);
        } else if (member.key != "source") {
            keys.keep(member, frame.unknown, "A frame",
                      {"source", "offset", "milliseconds", "turned"});
        }
    }
    return frame;
}

SheetClip readClip(KeyReader& keys, JsonNode& node, const SpriteSheet& sheet) {
    SheetClip clip;
    if (!keys.isObject(node, "A clip")) {
        return clip;
    }
    const JsonNode& name = keys.required(node, "name", "A clip");
    clip.name = keys.text(name);
    keys.expect(!clip.name.empty() && !sheet.clipNamed(clip.name), name,
                "a name that no other clip has");
    const int last = static_cast<int>(sheet.frames.size()) - 1;
    clip.from = keys.whole(keys.required(node, "from", "A clip"), 0, last);
    clip.to = clip.from;
    for (JsonNode& member : node.children) {
        if (member.key == "to") {
            clip.to = keys.whole(member, clip.from, last);
        } else if (member.key == "direction") {
            clip.direction = static_cast<ClipDirection>(keys.choice(member, clipDirectionNames));
        } else if (member.key == "repeat") {
            clip.repeat = keys.whole(member, 0, SheetClip::maxRepeat);
        } else if (member.key != "name" && member.key != "from") {
            keys.keep(member, clip.unknown, "A clip",
                      {"name", "from", "to", "direction", "repeat"});
        }
    }
    return clip;
}

/// Each list is read after the one that it refers to, in whatever order the file has them.
void readLists(KeyReader& keys, JsonNode& root, SpriteSheet& sheet) {
    const auto itemsOf = [&](std::string_view key) -> std::span<JsonNode> {
        const auto list = std::ranges::find(root.children, key, &JsonNode::key);
        if (list == root.children.end() || !keys.isList(*list)) {
            return {};
        }
        keys.expect(list->children.size() <= SpriteSheet::maxFrames, *list,
                    fmt::format("a list of up to {}", SpriteSheet::maxFrames));
        return keys.failure() ? std::span<JsonNode>() : list->children;
    };
    for (JsonNode& frame : itemsOf("frames")) {
        sheet.frames.push_back(readFrame(keys, frame));
    }
    keys.expect(!sheet.frames.empty(), keys.required(root, "frames", "A sheet"),
                "a list of one frame or more");
    for (JsonNode& clip : itemsOf("clips")) {
        sheet.clips.push_back(readClip(keys, clip, sheet));
    }
}

void readStates(KeyReader& keys, const JsonNode& states, SpriteSheet& sheet) {
    for (const JsonNode& state : states.children) {
        keys.checkStateName(state);
        const std::string& clip = sheet.states[state.key] = keys.optionalText(state);
        if (!clip.empty() && !sheet.clipNamed(clip)) {
            std::vector<std::string> names;
            std::ranges::transform(sheet.clips, std::back_inserter(names), &SheetClip::name);
            const std::string guess = didYouMean(clip, names);
            keys.warn(state.offset,
                      fmt::format(R"(There is no clip "{}" for the state "{}".)", clip, state.key),
                      guess.empty() ? "Name one of the sheet's clips." : guess);
        }
    }
}

SpriteSheet readRoot(KeyReader& keys, JsonNode& root) {
    SpriteSheet sheet{.image = keys.text(keys.required(root, "image", "A sheet")),
                      .frameSize = keys.pair(keys.required(root, "frameSize", "A sheet"), 1)};
    readLists(keys, root, sheet);
    const std::vector<std::string> known{"name",      "image",  "frameSize", "pivot",
                                         "facesLeft", "states", "clips",     "frames"};
    for (JsonNode& member : root.children) {
        if (member.key == "name") {
            sheet.name = keys.optionalText(member);
        } else if (member.key == "pivot") {
            keys.expect(member.isList() && member.children.size() == 2, member, "[x, y]");
            const auto axis = [&](std::size_t place) {
                return keys.number(member.children[place], -maxPixels, maxPixels, "A pivot");
            };
            sheet.pivot = keys.failure() ? std::array{0.0, 0.0} : std::array{axis(0), axis(1)};
        } else if (member.key == "facesLeft") {
            sheet.facesLeft = keys.flag(member);
        } else if (member.key == "states" && keys.isObject(member)) {
            readStates(keys, member, sheet);
        } else if (std::ranges::count(known, member.key) == 0) {
            keys.keep(member, sheet.unknown, "This sheet", known);
        }
    }
    return sheet;
}

Record frameRecord(const SheetFrame& frame) {
    Record record = frame.unknown;
    record.set("source", toValue(frame.source));
    if (frame.offset != SheetFrame{}.offset) {
        record.set("offset", toValue(frame.offset));
    }
    if (frame.milliseconds != SheetFrame{}.milliseconds) {
        record.set("milliseconds", frame.milliseconds);
    }
    if (frame.turned) {
        record.set("turned", true);
    }
    return record;
}

Record clipRecord(const SheetClip& clip) {
    Record record = clip.unknown;
    record.set("name", clip.name);
    record.set("from", clip.from);
    record.set("to", clip.to);
    if (clip.direction != ClipDirection::Forward) {
        record.set("direction",
                   std::string(clipDirectionNames[static_cast<std::size_t>(clip.direction)]));
    }
    if (clip.repeat != 0) {
        record.set("repeat", clip.repeat);
    }
    return record;
}

void writeSheetKeys(const SpriteSheet& sheet, JsonWriter& writer) {
    writer.member("name", sheet.name);
    writer.member("image", sheet.image);
    writer.member("frameSize", toValue(sheet.frameSize));
    if (const auto& pivot = sheet.pivot) {
        writer.member("pivot", ValueList{(*pivot)[0], (*pivot)[1]});
    }
    if (sheet.facesLeft) {
        writer.member("facesLeft", true);
    }
    writer.members(sheet.unknown);
    if (!sheet.states.empty()) {
        writer.openObject("states");
        for (const auto& [state, clip] : sheet.states) {
            writer.member(state, clip);
        }
        writer.close();
    }
    writeList(writer, "clips", sheet.clips, clipRecord);
    writeList(writer, "frames", sheet.frames, frameRecord);
}

} // namespace

Result<SpriteSheet> readSheet(const SourceText& source, Problems& warnings) {
    return readKeys(source, sheetFormat, warnings, readRoot);
}

std::string writeSheet(const SpriteSheet& sheet) {
    return writeFileOf(sheetFormat, [&](JsonWriter& writer) { writeSheetKeys(sheet, writer); });
}

} // namespace gantry
