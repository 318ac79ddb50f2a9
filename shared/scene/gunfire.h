#pragma once

#include "shared/scene/draw_list.h"
#include "shared/scene/moment.h"

namespace gantry {

/// The rays, glows, sparks and lights of Beams that warn or fire.
void collectBeams(const Moment& moment, DrawList& list);

/// A glow around each Projectile.
void collectShots(const Moment& moment, DrawList& list);

} // namespace gantry
