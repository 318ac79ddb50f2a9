#pragma once

#include "shared/input/prompts.h"

namespace gantry {

/// What the display's layout has on the keys that type. Letters outside Latin-1 are left out, as
/// such keyboards also bear the US ones, and so is everything on a display other than X11.
KeyLabels layoutLabels();

} // namespace gantry
