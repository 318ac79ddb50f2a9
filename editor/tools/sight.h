#pragma once

#include "editor/tools/tool.h"

#include <array>

// Lines and boxes of the level, as any view shows them.

namespace gantry {

/// Bit 0 of an index chooses the right side, bit 1 the top, and bit 2 the front.
std::array<glm::vec3, 8> cornersOf(const Footprint& footprint);

/// Of its front face.
glm::vec3 middleOf(const Footprint& footprint);

/// How far along `line` it enters the box, grown by `margin` cells. Nothing if it misses, or begins
/// inside.
std::optional<double> distanceTo(const SightLine& line, const Footprint& box, double margin = 0);

/// The part of a line that is in front of the eye and in or near the picture, if any is.
std::optional<Arrow> lineOnScreen(const View& view, glm::vec3 from, glm::vec3 to);

/// The edges of those faces of the box that look at the eye. A flat box has four from either side.
std::vector<Arrow> edgesOnScreen(const View& view, const Footprint& box);

/// In pixels, to the nearest point of the line.
float distanceTo(glm::vec2 pixel, const Arrow& line);

} // namespace gantry
