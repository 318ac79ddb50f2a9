#pragma once

#include "shared/render/backdrop/backdrop.h"

namespace gantry {

/// Three rows of a station under a ringed planet.
std::vector<Sheet> orbitSheets();

} // namespace gantry
