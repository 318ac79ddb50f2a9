#pragma once

#include "shared/scene/draw_list.h"
#include "shared/scene/view.h"

#include <span>
#include <vector>

namespace gantry {

/// The length of the array in lighting.glsl.
constexpr std::size_t mostLights = 16;

/// Of the lights that reach into the picture, the `mostLights` nearest its middle. The last few are
/// dimmed as they near the first one left out, so that none pops when two change places.
std::vector<LightDraw> lightsFor(std::span<const LightDraw> lights, const View& view);

} // namespace gantry
