#pragma once

#include "shared/scene/happening.h"
#include "shared/scene/view.h"

#include <map>
#include <span>
#include <string_view>

namespace gantry {

/// Where a sound seems to be.
struct SoundPlacement {
    float gain = 1;
    float pan = 0; ///< From -1, wholly left, to 1.
};

/// The sounds of one tick that can be heard from `picture`, each once, at its nearest place.
/// A sound is at full volume within the picture, and fades out over the picture's height beyond it.
std::map<std::string_view, SoundPlacement> placeSounds(std::span<const Happening> happenings,
                                                       const Area& picture);

} // namespace gantry
