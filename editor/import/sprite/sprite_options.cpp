#include "editor/import/sprite/sprite_options.h"

#include "shared/format/key_reader.h"

#include <QRegularExpression>

#include <fmt/format.h>

#include <algorithm>

namespace gantry {
namespace {

/// Keeps the first failure, as a Shape does.
struct OptionReader {
    const Record& options;
    std::optional<Problem> failure;

    void refuse(std::string message) {
        failure = failure.value_or(Problem{.message = std::move(message)});
    }

    std::optional<PixelPair> size(std::string_view key) {
        if (!options.contains(key)) {
            return std::nullopt;
        }
        const auto match = QRegularExpression("^(\\d{1,5})(?:[x×](\\d{1,5}))?$")
                               .match(QString::fromUtf8(options.text(key)));
        if (!match.hasMatch()) {
            refuse(
                fmt::format(R"("{}" is not a size in pixels, such as 16x24.)", options.text(key)));
        }
        return PixelPair{match.captured(1).toInt(),
                         match.captured(match.lastCapturedIndex()).toInt()};
    }

    std::optional<int> whole(std::string_view key, std::string_view what, int min, int max) {
        const Value* given = options.find(key);
        const double number = given ? given->number().value_or(-1) : min;
        if (number < min || number > max) {
            refuse(fmt::format("{} must be from {} to {}.", what, min, max));
        }
        return given && !failure ? std::optional(static_cast<int>(number)) : std::nullopt;
    }
};

} // namespace

Result<SpriteOptions> readSpriteOptions(const Record& options) {
    OptionReader read{options, {}};
    const Value* smooth = options.find("smooth");
    SpriteOptions result{
        .grid = read.size("grid"),
        .tiles = read.size("tiles"),
        .margin = read.whole("margin", "The margin", 0, maxPixels).value_or(0),
        .spacing = read.whole("spacing", "The spacing", 0, maxPixels).value_or(0),
        .clips = std::string(options.text("clips")),
        .frameTime = read.whole("frameTime", "A frame's milliseconds", 1, maxMilliseconds),
        .sheet = std::string(options.text("sheet")),
        .as = std::string(options.text("as")),
        .pixelsPerCell = read.whole("pixelsPerCell", "The pixels in a cell", 1, maxPixels),
        .smooth = smooth && *smooth == Value(true)};
    if (result.grid && result.tiles) {
        read.refuse("A picture is cut into frames or into tiles, and not both.");
    }
    return read.failure ? Result<SpriteOptions>(fail(*read.failure)) : std::move(result);
}

Result<void> addClips(SpriteSheet& sheet, std::string_view text) {
    const QRegularExpression form(
        R"(^\s*([^=]*[^=\s])\s*=\s*(\d{1,6})(?:-(\d{1,6}))?(?::(\w+))?(?:@([1-9]\d{0,5}))?\s*$)");
    for (const QString& part : QString::fromUtf8(text).split(',', Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = form.match(part);
        const auto direction =
            clipDirectionNamed(match.hasCaptured(4) ? match.captured(4).toStdString() : "forward");
        if (!match.hasMatch() || !direction) {
            return fail(
                {.message = fmt::format("\"{}\" is not a clip.", part.toStdString()),
                 .remedy = fmt::format("Write one as run=2-7, or with a direction and a "
                                       "time as run=2-7:pingpong@80. The directions are {}.",
                                       fmt::join(clipDirectionNames, ", "))});
        }
        const SheetClip clip{match.captured(1).toStdString(), match.captured(2).toInt(),
                             match.captured(match.hasCaptured(3) ? 3 : 2).toInt(), *direction};
        if (clip.from > clip.to || clip.to >= std::ssize(sheet.frames)) {
            return fail(
                {.message = fmt::format("The clip \"{}\" runs from frame {} to {}, and the "
                                        "frames are 0 to {}.",
                                        clip.name, clip.from, clip.to, sheet.frames.size() - 1),
                 .remedy = "Count from 0, and give the lower number first."});
        }
        for (int frame = clip.from; frame <= clip.to && match.hasCaptured(5); ++frame) {
            sheet.frames[static_cast<std::size_t>(frame)].milliseconds = match.captured(5).toInt();
        }
        std::erase_if(sheet.clips, [&](const SheetClip& each) { return each.name == clip.name; });
        sheet.clips.push_back(clip);
    }
    return {};
}

} // namespace gantry
