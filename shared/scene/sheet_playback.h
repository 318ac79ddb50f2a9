#pragma once

#include "shared/document/sprite_sheet.h"
#include "shared/scene/animation.h"
#include "shared/scene/view.h"

namespace gantry {

/// How long all of a clip's repeats take, or one round of a clip that has no end.
std::int64_t millisecondsOf(const SpriteSheet& sheet, const SheetClip& clip);

/// The frame that shows `milliseconds` after the clip began. Past its end, one that `loops` starts
/// again, and any other holds its last frame.
int frameAt(const SpriteSheet& sheet, const SheetClip& clip, std::int64_t milliseconds, bool loops);

/// The frame for the topmost layer that the sheet has a clip for, since pictures do not blend. A
/// sheet with no clips shows all its frames in turn.
int frameFor(const SpriteSheet& sheet, const Animation& animation);

/// Where some pixels of the untrimmed frame lie, for a sprite that is one cell tall and faces as it
/// was painted.
Area areaInSprite(const SpriteSheet& sheet, PixelPair offset, PixelPair size);

} // namespace gantry
