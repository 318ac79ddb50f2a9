#pragma once

#include "shared/document/sprite_sheet.h"

namespace gantry {

/// What a clip of a sheet can be chosen for. docs/presentation.md says when each plays.
constexpr std::array<std::string_view, 14> sheetStates{
    "idle",      "run",        "jump",  "fall",   "climb", "dash", "carry-idle",
    "carry-run", "carry-jump", "shoot", "bounce", "on",    "off",  "open"};

/// Chooses a clip for each state that has none, where a clip's name suggests it: `WalkRight` for
/// `run`. Any sheet with clips gets an `idle`.
void guessStates(SpriteSheet& sheet);

} // namespace gantry
