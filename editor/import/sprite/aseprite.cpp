#include "editor/import/sprite/aseprite.h"

#include "editor/import/map_json.h"
#include "shared/core/text.h"
#include "shared/format/key_reader.h"
#include "shared/schema/conform.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <limits>
#include <span>

namespace gantry {
namespace {

/// The last number in a frame's name, and the name without it.
std::pair<std::string, std::size_t> splitNumber(std::string name) {
    constexpr const char* digits = "0123456789";
    const std::size_t end = name.find_last_of(digits) + 1;
    const std::size_t start = end == 0 ? 0 : name.find_last_not_of(digits, end - 1) + 1;
    std::size_t number = 0;
    std::from_chars(&name[start], &name[end], number);
    return {name.erase(start, end - start), number};
}

class AsepriteReader {
public:
    explicit AsepriteReader(KeyReader& keys) : keys_(keys) {}

    SpriteSheet read(const JsonNode& root) {
        const JsonNode& frames = keys_.required(root, "frames", "Aseprite's JSON");
        keys_.expect(!frames.children.empty() && frames.children.size() <= SpriteSheet::maxFrames,
                     frames, fmt::format("from 1 to {} frames", SpriteSheet::maxFrames));
        if (keys_.failure()) {
            return {};
        }
        readFrames(inOrder(frames));
        if (const JsonNode* meta = present(root, "meta"); meta && keys_.isObject(*meta)) {
            readMeta(*meta);
        }
        return std::move(sheet_);
    }

private:
    static const JsonNode* present(const JsonNode& object, std::string_view key) {
        const JsonNode* member = object.find(key);
        return member && !member->value.isNull() ? member : nullptr;
    }

    /// Tags count frames by their place. A tool that sorts keys puts `run 10` before `run 2`.
    std::vector<JsonNode> inOrder(const JsonNode& frames) {
        std::vector<JsonNode> nodes = frames.children;
        const auto split = [](const JsonNode& node) { return splitNumber(node.key); };
        const std::string stem = split(nodes.front()).first;
        const bool areNumbered = std::ranges::all_of(
            nodes, [&](const JsonNode& node) { return split(node).first == stem; });
        if (areNumbered && !std::ranges::is_sorted(nodes, {}, split)) {
            keys_.warn(frames.offset, "The frames are out of order, and go by the numbers in their "
                                      "names.");
            std::ranges::stable_sort(nodes, {}, split);
        }
        return nodes;
    }

    int number(const JsonNode& object, std::string_view key, int min, int max = maxPixels) {
        const std::string owner = object.key.empty() ? "This" : fmt::format("\"{}\"", object.key);
        return keys_.whole(keys_.required(object, key, owner), min, max);
    }

    PixelPair sizeOf(const JsonNode& object) {
        return {number(object, "w", 1), number(object, "h", 1)};
    }

    SheetFrame readFrame(const JsonNode& node) {
        const JsonNode& place = keys_.required(node, "frame", "A frame");
        const JsonNode* rotated = node.find("rotated");
        SheetFrame frame{.turned = rotated && keys_.flag(*rotated)};
        // The size of a turned frame is given as it is shown.
        const auto [width, height] = sizeOf(place);
        frame.source = {number(place, "x", 0), number(place, "y", 0), frame.turned ? height : width,
                        frame.turned ? width : height};
        if (const JsonNode* trim = node.find("spriteSourceSize")) {
            frame.offset = {number(*trim, "x", -maxPixels), number(*trim, "y", -maxPixels)};
        }
        if (node.find("duration")) {
            frame.milliseconds = std::max(number(node, "duration", 0, maxMilliseconds), 1);
        }
        return frame;
    }

    /// Frames of different sizes stand on one line, about one middle.
    void readFrames(std::span<const JsonNode> nodes) {
        std::vector<PixelPair> sizes;
        sheet_.frameSize = {1, 1};
        for (const JsonNode& node : nodes) {
            sheet_.frames.push_back(readFrame(node));
            const JsonNode* whole = node.find("sourceSize");
            sizes.push_back(whole ? sizeOf(*whole) : sheet_.frames.back().size());
            sheet_.frameSize = {std::max(sheet_.frameSize[0], sizes.back()[0]),
                                std::max(sheet_.frameSize[1], sizes.back()[1])};
        }
        for (std::size_t index = 0; index < sizes.size(); ++index) {
            sheet_.frames[index].offset[0] += (sheet_.frameSize[0] - sizes[index][0]) / 2;
            sheet_.frames[index].offset[1] += sheet_.frameSize[1] - sizes[index][1];
        }
    }

    void readMeta(const JsonNode& meta) {
        if (const JsonNode* image = meta.find("image")) {
            sheet_.image = keys_.optionalText(*image);
        }
        if (const JsonNode* tags = meta.find("frameTags"); tags && keys_.isList(*tags)) {
            keys_.expect(tags->children.size() <= mostTags, *tags,
                         fmt::format("a list of up to {}", mostTags));
            for (auto tag = tags->children.begin(); tag != tags->children.end() && !keys_.failure();
                 ++tag) {
                readTag(*tag);
            }
        }
        if (const JsonNode* slices = present(meta, "slices");
            slices && keys_.isList(*slices) && !slices->children.empty()) {
            keys_.warn(slices->offset,
                       fmt::format("{} left out.",
                                   counted(slices->children.size(), "slice was", "slices were")),
                       "Set the pivot in the sheet, and the collider in the prefab.");
        }
    }

    void readTag(const JsonNode& tag) {
        constexpr int most = std::numeric_limits<int>::max();
        SheetClip clip{.name = freeName(keys_.required(tag, "name", "A tag")),
                       .from = number(tag, "from", -most, most),
                       .to = number(tag, "to", -most, most),
                       .repeat = repeatOf(tag)};
        if (const JsonNode* direction = tag.find("direction")) {
            const auto known = clipDirectionNamed(keys_.text(*direction));
            clip.direction = known.value_or(ClipDirection::Forward);
            if (!known) {
                keys_.warn(
                    direction->offset,
                    fmt::format("The tag \"{}\" has an unknown direction, and plays forward.",
                                clip.name));
            }
        }
        if (const JsonNode* notes = present(tag, "data")) {
            keys_.warn(notes->offset,
                       fmt::format(R"(The user data of the tag "{}" is left out.)", clip.name));
        }
        const int last = static_cast<int>(sheet_.frames.size()) - 1;
        const bool isGone = clip.from > std::min(clip.to, last) || clip.to < 0;
        if (isGone || clip.from < 0 || clip.to > last) {
            keys_.warn(
                tag.offset,
                fmt::format("The tag \"{}\" runs from frame {} to {}, and the last is {}, so "
                            "it was {}.",
                            clip.name, clip.from, clip.to, last, isGone ? "left out" : "shortened"),
                "Export all frames, empty ones too.");
        }
        if (!isGone) {
            clip.from = std::max(clip.from, 0);
            clip.to = std::min(clip.to, last);
            sheet_.clips.push_back(std::move(clip));
        }
    }

    /// Aseprite lets tags share a name.
    std::string freeName(const JsonNode& node) {
        const std::string given = keys_.text(node);
        const std::string stem = given.empty() ? "clip" : given;
        std::string name = stem;
        for (std::size_t copy = sheet_.clips.size() + 1; sheet_.clipNamed(name); ++copy) {
            name = fmt::format("{} {}", stem, copy);
        }
        if (name != given) {
            keys_.warn(node.offset, fmt::format(R"(The tag "{}" is now "{}", since each clip )"
                                                "needs a name of its own.",
                                                given, name));
        }
        return name;
    }

    /// Aseprite writes it as text.
    int repeatOf(const JsonNode& tag) {
        const JsonNode* repeat = tag.find("repeat");
        if (!repeat) {
            return 0;
        }
        const auto* text = repeat->value.as<std::string>();
        const auto count = text ? parseNumber(*text) : repeat->value.number();
        keys_.expect(count.has_value(), *repeat, "a number");
        return static_cast<int>(std::clamp<double>(count.value_or(0), 0, SheetClip::maxRepeat));
    }

    static constexpr std::size_t mostTags = 4096;

    KeyReader& keys_;
    SpriteSheet sheet_;
};

} // namespace

bool isAsepriteDocument(std::string_view bytes) {
    constexpr std::size_t magicPlace = 4;
    return bytes.size() > magicPlace && bytes.substr(magicPlace).starts_with("\xe0\xa5");
}

bool isAseprite(std::string_view text) {
    if (isAsepriteDocument(text)) {
        return true;
    }
    // Gantry's own sheets have frames too.
    const std::set<std::string> keys = topKeysOf(text);
    return keys.contains("frames") && !keys.contains("format");
}

Result<SpriteSheet> readAseprite(const SourceText& source, Problems& warnings) {
    return readJson(source).and_then([&](const JsonNode& root) {
        KeyReader keys(source);
        SpriteSheet sheet = AsepriteReader(keys).read(root);
        std::ranges::copy(keys.warnings(), std::back_inserter(warnings));
        return keys.result(std::move(sheet));
    });
}

} // namespace gantry
