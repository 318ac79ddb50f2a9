#pragma once

#include "shared/render/backdrop/backdrop.h"

namespace gantry {

/// Ribs and pipes before a wall with windows on the stars, in storeys without end.
std::vector<Sheet> hangarSheets();

} // namespace gantry
