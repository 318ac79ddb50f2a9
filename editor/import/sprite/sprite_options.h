#pragma once

#include "shared/core/problem.h"
#include "shared/document/sprite_sheet.h"

namespace gantry {

/// What an ImportRequest's `options` can say of a picture. The keys are the members' names.
struct SpriteOptions {
    std::optional<PixelPair> grid;  ///< As "16x24". Cuts it into the frames of a sheet.
    std::optional<PixelPair> tiles; ///< The same, for the tiles of a tileset.
    int margin = 0;
    int spacing = 0;
    std::string clips; ///< See addClips().
    std::optional<int> frameTime;
    std::string sheet; ///< The text of a sheet's file, which takes the place of all those above.
    std::string as;    ///< The prefab that the new one is a variant of.
    std::optional<int> pixelsPerCell;
    bool smooth = false;
};

Result<SpriteOptions> readSpriteOptions(const Record& options);

/// Reads clips such as "idle=0-1,run=2-7:pingpong@80,jump=8": a name, frames from 0, and perhaps a
/// direction and each frame's milliseconds. One replaces an earlier clip of its name.
Result<void> addClips(SpriteSheet& sheet, std::string_view text);

} // namespace gantry
