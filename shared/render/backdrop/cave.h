#pragma once

#include "shared/render/backdrop/backdrop.h"

namespace gantry {

/// Three depths of ledges, stalactites and columns, with crystals that glow in the haze.
std::vector<Sheet> caveSheets();

} // namespace gantry
