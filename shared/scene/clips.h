#pragma once

#include "shared/scene/draw_list.h"
#include "shared/scene/moment.h"

namespace gantry {

/// The clips that an entity's model plays, and where it aims, when it stands in `pose`.
Animation animationOf(const Moment& moment, Entity entity, const Pose& pose);

} // namespace gantry
