#pragma once

#include "editor/model/open_level.h"
#include "shared/sim/ray.h"

namespace gantry {

/// Where a staged entity's Beam will shine, as far as the first terrain in its way.
Ray beamPath(const OpenLevel& level, Entity entity);

} // namespace gantry
