#include "shared/document/sprite_sheet.h"

#include "shared/core/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace gantry {

std::optional<ClipDirection> clipDirectionNamed(std::string_view name) {
    const auto* found = std::ranges::find(clipDirectionNames, name);
    if (found == clipDirectionNames.end()) {
        return std::nullopt;
    }
    return static_cast<ClipDirection>(found - clipDirectionNames.begin());
}

const SheetClip* SpriteSheet::clipNamed(std::string_view clip) const {
    const auto found = std::ranges::find(clips, clip, &SheetClip::name);
    return found == clips.end() ? nullptr : &*found;
}

const SheetClip* SpriteSheet::clipFor(std::string_view state) const {
    const auto chosen = states.find(state);
    return clipNamed(chosen == states.end() ? state : chosen->second);
}

bool namesSheet(std::string_view reference) {
    constexpr std::string_view ending = ".sheet.json";
    return reference.size() >= ending.size() &&
           lowerCase(reference.substr(reference.size() - ending.size())) == ending;
}

Result<SpriteSheet> cutSheet(std::string_view image, PixelPair imageSize, PixelPair frameSize,
                             int margin, int spacing) {
    const auto grid = cutTileset(image, imageSize, frameSize, margin, spacing);
    if (!grid || grid->sheet.count > SpriteSheet::maxFrames) {
        return fail({.message = fmt::format(
                         "Frames of {} by {} pixels do not suit \"{}\", which is {} by {}. A sheet "
                         "has from 1 to {} of them.",
                         frameSize[0], frameSize[1], image, imageSize[0], imageSize[1],
                         SpriteSheet::maxFrames),
                     .remedy = "Check the frame size, the margin and the spacing."});
    }
    SpriteSheet sheet{.name = grid->name, .image = std::string(image), .frameSize = frameSize};
    for (const int index : grid->indices()) {
        sheet.frames.push_back({grid->picture(index).value_or(TilePicture{}).source});
    }
    return sheet;
}

} // namespace gantry
