#pragma once

#include "runtime/menus/navigator.h"
#include "shared/audio/audio.h"

namespace gantry {

/// Keeps the music, the volumes and the menus' sounds in step with the game. Call it often.
void updateSoundtrack(Audio& audio, const Shell& shell, std::optional<MenuSound> sound);

} // namespace gantry
