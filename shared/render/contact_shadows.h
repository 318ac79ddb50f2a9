#pragma once

#include "shared/asset/baked_model.h"
#include "shared/render/geometry.h"
#include "shared/scene/draw_list.h"

#include <span>

namespace gantry {

/// A soft patch on the terrain below each caster, which follows slopes, stops at ledges and fades
/// with height. The casters and the result are relative to `origin`, which is a cell's corner.
Geometry contactShadows(std::span<const Bounds> casters, std::span<const TerrainDraw> terrain,
                        glm::vec3 origin);

} // namespace gantry
