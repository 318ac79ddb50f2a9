#pragma once

#include "shared/render/backdrop/backdrop.h"

namespace gantry {

/// Asteroids, dust and stars before a planet and a nebula. It has no up or down, and no end.
std::vector<Sheet> spaceSheets();

} // namespace gantry
